#include "dialect/planner_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/dynamic_pruning.hpp"
#include "rules/optimizer/support/estimates.hpp"
#include "rules/optimizer/support/join_keys.hpp"
#include "rules/optimizer/support/key_origin.hpp"

namespace sqlexplain::optimizer {
namespace {

/// The filtered table may lie below other joins.
constexpr Behavior kFindsFiltersBelowJoins{since(v3_5)};
/// There it may also be a table whose key only equals the one that is wanted.
constexpr Behavior kFollowsEqualKeys{since(v4_0)};

// The defaults of spark.sql.optimizer.runtime.bloomFilter.*.
constexpr double kLargestSource = 10.0 * (1 << 20);
constexpr double kSmallestTarget = 10.0 * (1 << 30);
constexpr std::int64_t kExpectedItems = 1'000'000;
constexpr std::int64_t kBits = 8'388'608;
constexpr int kMostFilters = 10;

bool is_simple(ExprRef expr, const Dialect& dialect) {
  return find(expr, kAny<Call>, [&](ExprRef node) {
           const Fn id = call_id(node);
           return (id >= Fn::Like && id <= Fn::NotLikeAny) ||
                  has_trait(node, Trait::ParsesBySchema, dialect) ||
                  (node->is<Call>() && node->get<Call>().function->name.starts_with("regexp_"));
         }) == nullptr;
}

bool is_filtered_table(PlanRef plan, const Dialect& dialect) {
  bool selective = false;
  for (; plan->is<Project>() || plan->is<Filter>(); plan = plan->child()) {
    if (!plan->is<Filter>()) continue;
    if (!is_simple(plan->expressions[0], dialect)) return false;
    selective = selective || is_selective(plan->expressions[0], dialect);
  }
  return selective && plan->children.empty();
}

/// The filtered table whose keys the filter is made of, with its key.
Origin filter_source(ExprRef key, PlanRef side, const Dialect& dialect) {
  if (is_filtered_table(side, dialect)) return {key, side};
  while (side->is<Project>() || side->is<Filter>()) side = side->child();
  if (!side->is<Join>() || !is_attribute(key) || !dialect.has(kFindsFiltersBelowJoins)) return {};
  const Join& join = side->get<Join>();
  const JoinConditions parts = split_condition(join);
  const bool left = ColumnSet(join.left->output()).contains(key);
  if (parts.keys.empty() || (!left && !ColumnSet(join.right->output()).contains(key))) return {};
  const Origin own = filter_source(key, left ? join.left : join.right, dialect);
  if (own.leaf != nullptr || !dialect.has(kFollowsEqualKeys) ||
      !can_filter_by_keys(join.type, left))
    return own;
  for (const JoinKey& pair : parts.keys) {
    if (same_meaning(left ? pair.left : pair.right, key, dialect))
      return filter_source(left ? pair.right : pair.left, left ? join.right : join.left, dialect);
  }
  return {};
}

bool is_shuffled(const Join& join, const RuleContext& context) {
  return join.hint.left != JoinStrategy::Broadcast && join.hint.right != JoinStrategy::Broadcast &&
         !is_small_enough(join.left, context) && !is_small_enough(join.right, context);
}

bool has_shuffle(PlanRef plan, const RuleContext& context) {
  return plan->has(kAny<Aggregate, Window>) ||
         find(plan, kAny<Join>, [&](PlanRef node) {
           return node->is<Join>() && is_shuffled(node->get<Join>(), context);
         }) != nullptr;
}

/// A table of unknown size does not count.
bool reads_much(PlanRef plan, const RuleContext& context) {
  return find(plan, kAny<Relation, Range>, [&](PlanRef node) {
           const double size = node->children.empty() ? estimated_size(node, context) : 0;
           return size >= kSmallestTarget && size < kUnknownSize;
         }) != nullptr;
}

bool is_pruned_by(PlanRef side, ExprRef key) {
  return is_pruning_filter(side) &&
         (equal(side->expressions[0]->children[0], key) || is_pruned_by(side->child(), key));
}

bool has_filter_on(PlanRef side, ExprRef key) {
  return find(side, kAny<Subquery>, [&](PlanRef node) {
           return node->is<Filter>() && any_of(conjuncts(node->expressions[0]), [&](ExprRef part) {
                    return is_call(part, Fn::MightContain) &&
                           equal(part->children[1]->children[0], key);
                  });
         }) != nullptr;
}

ExprRef bloom_test(ExprRef key, const Origin& source, RuleContext& context) {
  Tree& tree = context.tree;
  const auto hashed = [&](ExprRef value) { return make_call(tree, "xxhash64", {value}); };
  const ExprRef filter = make_call(tree, Fn::BloomFilter,
                                   {hashed(source.key), tree.int_literal(kExpectedItems, kLong),
                                    tree.int_literal(kBits, kLong)});
  const PlanRef plan = tree.make(
      Aggregate{{}, {tree.alias(tree.make(AggregateCall{filter}), "bloomFilter")}, source.leaf});
  const ExprRef bits = tree.make(Subquery{
      SubqueryKind::Scalar, {apply_rule(kColumnPruning, plan, context)}, {}, tree.new_id()});
  return make_call(tree, Fn::MightContain, {bits, hashed(key)});
}

/// The filter for one side of a join, or null if it is not worth it.
ExprRef filter_for(const Join& join, const JoinKey& pair, bool left, RuleContext& context) {
  const PlanRef side = left ? join.left : join.right;
  const ExprRef key = left ? pair.left : pair.right;
  if (!can_filter_by_keys(join.type, left) || !reads_much(side, context) ||
      origin_of(key, side).leaf == nullptr ||
      !(is_shuffled(join, context) || has_shuffle(side, context)))
    return nullptr;
  const Origin source =
      filter_source(left ? pair.right : pair.left, left ? join.right : join.left, context.dialect);
  if (source.leaf == nullptr || estimated_size(source.leaf, context) > kLargestSource)
    return nullptr;
  return bloom_test(key, source, context);
}

PlanRef inject_runtime_filter(PlanRef root, RuleContext& context) {
  if (in_correlated_subquery(context) || !context.dialect.enabled(setting::kBloomFilters) ||
      !reads_much(root, context))
    return root;
  int count = 0;
  return transform_up(root, kAny<Join>, [&](PlanRef plan) {
    if (!plan->is<Join>()) return plan;
    const Join& join = plan->get<Join>();
    Join result = join;
    for (const JoinKey& pair : split_condition(join).keys) {
      if (count >= kMostFilters || !is_call(pair.equality, Fn::Equal) ||
          !is_simple(pair.equality, context.dialect) || is_pruned_by(join.left, pair.left) ||
          is_pruned_by(join.right, pair.right) || has_filter_on(result.left, pair.left) ||
          has_filter_on(result.right, pair.right))
        continue;
      const ExprRef on_left = filter_for(join, pair, true, context);
      const ExprRef test = on_left != nullptr ? on_left : filter_for(join, pair, false, context);
      if (test == nullptr) continue;
      PlanRef& side = on_left != nullptr ? result.left : result.right;
      side = filter_by({test}, side);
      ++count;
    }
    return context.tree.make(result);
  });
}

}  // namespace

const Rule kInjectRuntimeFilter{
    .name = "InjectRuntimeFilter",
    .summary =
        "Filters a very large side of a shuffled join by a Bloom filter of the keys of a small, "
        "filtered one.",
    .example =
        "SET spark.sql.optimizer.runtime.bloomFilter.enabled=true;\n"
        "SET spark.sql.autoBroadcastJoinThreshold=-1;\n"
        "SELECT * FROM range(9000000000) a JOIN range(9) b ON a.id = b.id % 5 WHERE b.id > 2",
    .needs = kAny<Join>,
    .walk = Walk::Whole,
    .rewrite = inject_runtime_filter,
};

}  // namespace sqlexplain::optimizer
