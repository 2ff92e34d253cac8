#include "dialect/behaviors.hpp"
#include "dialect/optimizer_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/optimizer/support/dynamic_pruning.hpp"
#include "rules/optimizer/support/join_keys.hpp"
#include "rules/optimizer/support/pushdown.hpp"
#include "rules/optimizer/support/scans.hpp"

namespace sqlexplain::optimizer {
namespace {

/// At a union, only a bare column is followed further, into the first input where it is one too.
constexpr Behavior kTracesOnlyColumnsThroughUnions{since(v3_4)};
/// RLIKE counts as a selective filter.
constexpr Behavior kRegexIsSelective{since(v3_2)};

/// A key over the columns of a leaf.
struct Origin {
  ExprRef key = nullptr;
  PlanRef leaf = nullptr;
};

Origin origin_of(ExprRef key, PlanRef plan);

Origin origin_in_union(ExprRef key, PlanRef plan) {
  for (const PlanRef input : is_attribute(key) ? plan->children : Plans()) {
    const Origin origin = origin_of(for_union_input(key, plan, input), input);
    if (origin.leaf != nullptr) return origin;
  }
  return {};
}

/// Follows a key down to the first table that gives it, which in a union is the first input's.
Origin origin_of(ExprRef key, PlanRef plan) {
  Tree& tree = *plan->tree;
  if (!reads_columns(key) && !tree.dialect.has(behavior::kPrunesByConstantKeys)) return {};
  if (plan->children.empty()) return {key, plan};
  if (plan->is<Union>() && tree.dialect.has(kTracesOnlyColumnsThroughUnions)) {
    return origin_in_union(key, plan);
  }
  if (plan->is<Project>() || plan->is<Aggregate>()) {
    key = definitions_in(plan->expressions, tree).apply(key, tree);
  }
  for (const PlanRef child : plan->children) {
    const Origin origin = ColumnSet(child->output()).covers(key) ? origin_of(key, child) : Origin();
    if (origin.leaf != nullptr) return origin;
  }
  return {};
}

bool is_partition_key(ExprRef key, PlanRef plan) {
  const Origin origin = origin_of(key, plan);
  const auto* table = origin.leaf == nullptr ? nullptr : origin.leaf->as<Relation>();
  return table != nullptr && is_prunable(*table, plan->tree->dialect) &&
         ColumnSet(partition_columns(*table)).covers(origin.key);
}

bool is_selective(ExprRef condition, const Dialect& dialect) {
  const auto selective = [&](ExprRef operand) { return is_selective(operand, dialect); };
  switch (call_id(condition)) {
    case Fn::Not:
    case Fn::And: return any_of(condition->children, selective);
    case Fn::Or: return all_of(condition->children, selective);
    case Fn::In:
    case Fn::InSet:
    case Fn::Like:
    case Fn::StartsWith:
    case Fn::EndsWith:
    case Fn::Contains:
    case Fn::LikeAll:
    case Fn::NotLikeAll:
    case Fn::LikeAny:
    case Fn::NotLikeAny: return true;
    case Fn::RLike: return dialect.has(kRegexIsSelective);
    default: return has_trait(condition, Trait::Comparison, dialect);
  }
}

bool has_selective_filter(PlanRef plan) {
  return find(plan, kAny<Filter>, [](PlanRef node) {
           return node->is<Filter>() && is_selective(node->expressions[0], node->tree->dialect);
         }) != nullptr;
}

bool is_pruned_already(PlanRef side) {
  return side->is<Filter>() && is_dynamic_pruning(side->expressions[0]);
}

/// The subquery gets the span of the join's equality, for findings.
PlanRef pruned(PlanRef side, ExprRef key, PlanRef by, Span equality) {
  Tree& tree = *side->tree;
  const ScopedValue at(tree.origin, equality);
  return filter_by({tree.make(Subquery{SubqueryKind::DynamicPruning, {by}, {key}, tree.new_id()})},
                   side);
}

PlanRef prune(PlanRef plan, RuleContext& context) {
  const Dialect& dialect = context.dialect;
  const auto* join = plan->as<Join>();
  const ExprRef subquery = context.scope.subquery;
  if (join == nullptr || any_of(plan->children, is_pruned_already) ||
      (subquery != nullptr && !subquery->children.empty()) ||
      !dialect.enabled(setting::kDynamicPruning)) {
    return plan;
  }
  const JoinType type = join->type;
  const bool semi = type == JoinType::LeftSemi;
  const bool left = type == JoinType::Inner || type == JoinType::RightOuter || semi;
  const bool right = type == JoinType::Inner || type == JoinType::LeftOuter || semi;
  Join result = *join;
  for (const JoinKey& key : split_condition(*join).keys) {
    if (!is_call(key.equality, Fn::Equal)) continue;
    if (left && is_partition_key(key.left, join->left) && has_selective_filter(join->right)) {
      result.left = pruned(result.left, key.left, join->right, key.equality->span);
    } else if (right && is_partition_key(key.right, join->right) &&
               has_selective_filter(join->left)) {
      result.right = pruned(result.right, key.right, join->left, key.equality->span);
    }
  }
  const PlanRef changed = context.tree.make(result);
  if (!equal(changed, plan) && !dialect.enabled(setting::kExchangeReuse)) {
    note_gap(context, plan->span,
             "without exchange reuse, table sizes decide whether partitions are pruned");
  }
  return changed;
}

}  // namespace

const Rule kPartitionPruning{
    .name = "PartitionPruning",
    .summary =
        "Filters a partitioned side of a join by the keys that the other, filtered side will have.",
    .example =
        "CREATE TABLE t (n INT, day BIGINT) USING parquet PARTITIONED BY (day);\n"
        "SELECT n FROM t JOIN range(5) ON day = id WHERE id % 2 = 0",
    .needs = kAny<Join>,
    .rewrite = prune,
};

}  // namespace sqlexplain::optimizer
