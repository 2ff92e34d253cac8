#include "dialect/behaviors.hpp"
#include "dialect/optimizer_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/dynamic_pruning.hpp"
#include "rules/optimizer/support/estimates.hpp"
#include "rules/optimizer/support/join_keys.hpp"
#include "rules/optimizer/support/key_origin.hpp"
#include "rules/optimizer/support/scans.hpp"

namespace sqlexplain::optimizer {
namespace {

constexpr Behavior kPrunesRightSideOfSemiJoins{since(v3_1)};
/// Real files are far smaller than what Spark assumes of a table whose partitions it has not
/// listed.
constexpr double kLargeTable = 1e15;

bool is_partition_key(ExprRef key, PlanRef plan) {
  const Origin origin = origin_of(key, plan);
  const auto* table = origin.leaf == nullptr ? nullptr : origin.leaf->as<Relation>();
  return table != nullptr && is_prunable(*table, plan->tree->dialect) &&
         ColumnSet(table->partition_columns()).covers(origin.key);
}

bool has_selective_filter(PlanRef plan) {
  return find(plan, kAny<Filter>, [](PlanRef node) {
           return node->is<Filter>() && is_selective(node->expressions[0], node->tree->dialect);
         }) != nullptr;
}

/// Without statistics, Spark expects pruning to skip half of the table.
bool pays_on_its_own(ExprRef key, PlanRef side, PlanRef by, const RuleContext& context) {
  double cost = 0;
  for_each(by, kEverything, [&](PlanRef node) {
    if (node->children.empty()) cost += estimated_size(node, context, kLargeTable);
  });
  return estimated_size(origin_of(key, side).leaf, context) / 2 > cost;
}

/// Filters one side by one key, if it can. The subquery gets the span of the equality, for
/// findings.
bool prune_side(Join& result, const Join& join, const JoinKey& pair, bool left,
                RuleContext& context) {
  const Dialect& dialect = context.dialect;
  const ExprRef key = left ? pair.left : pair.right;
  const PlanRef side = left ? join.left : join.right;
  const PlanRef by = left ? join.right : join.left;
  if (!can_filter_by_keys(join.type, left) || !is_partition_key(key, side) ||
      !has_selective_filter(by) ||
      (!left && join.type == JoinType::LeftSemi && !dialect.has(kPrunesRightSideOfSemiJoins)))
    return false;
  const bool reuses = dialect.enabled(setting::kExchangeReuse);
  const bool sizes_decide = !reuses || !dialect.enabled(setting::kPruningNeedsBroadcast);
  const bool pays = sizes_decide && pays_on_its_own(key, side, by, context);
  if (sizes_decide)
    note_gap(context, pair.equality->span,
             "the sizes of single partitions decide whether pruning pays");
  if (!reuses && !pays) return true;
  Tree& tree = context.tree;
  const ScopedValue at(tree.origin, pair.equality->span);
  const ExprVector keys = hashed_keys(split_condition(join), !left);
  const auto index =
      std::find_if(keys.begin(), keys.end(),
                   [&](ExprRef other) { return equal(other, left ? pair.right : pair.left); }) -
      keys.begin();
  PlanRef& pruned = left ? result.left : result.right;
  pruned =
      filter_by({tree.make(Subquery{
                    .kind = SubqueryKind::DynamicPruning,
                    .plan = {by},
                    .outer = {key},
                    .id = tree.new_id(),
                    .join_keys = {keys},
                    .key_index = static_cast<int>(index),
                    .facts = {.only_with_broadcast =
                                  dialect.enabled(setting::kPruningNeedsBroadcast) || !pays}})},
                pruned);
  return true;
}

PlanRef partition_pruning(PlanRef plan, RuleContext& context) {
  const auto* join = plan->as<Join>();
  if (join == nullptr || any_of(plan->children, is_pruning_filter) ||
      in_correlated_subquery(context) || !context.dialect.enabled(setting::kDynamicPruning)) {
    return plan;
  }
  Join result = *join;
  for (const JoinKey& key : split_condition(*join).keys) {
    if (is_call(key.equality, Fn::Equal) && !prune_side(result, *join, key, true, context))
      prune_side(result, *join, key, false, context);
  }
  return context.tree.make(result);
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
    .rewrite = partition_pruning,
};

}  // namespace sqlexplain::optimizer
