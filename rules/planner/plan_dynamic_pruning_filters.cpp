#include "print/printer.hpp"
#include "rules/optimizer/support/dynamic_pruning.hpp"
#include "rules/optimizer/support/same_result.hpp"
#include "rules/planner/planning.hpp"
#include "rules/planner/support/requirements.hpp"
#include "rules/planner/support/subqueries.hpp"

namespace sqlexplain::planner {
namespace {

bool is_broadcast_in(PlanRef root, PlanRef logical, RuleContext& context) {
  for (const Stage& strategy : context.pipeline->batches.front().stages)
    logical = apply_rule(*strategy.rule, logical, context);
  return find(root, kAny<PhysicalJoin>, [&](PlanRef plan) {
           const auto* join = plan->as<PhysicalJoin>();
           return join != nullptr && join->method == JoinMethod::BroadcastHash &&
                  same_result(join->builds_left ? join->left : join->right, logical);
         }) != nullptr;
}

PlanRef plan_dynamic_pruning_filters(PlanRef root, RuleContext& context) {
  Tree& tree = context.tree;
  return plan_subqueries(root, [&](ExprRef expr) {
    if (!is_dynamic_pruning(expr)) return expr;
    const Subquery& subquery = expr->get<Subquery>();
    const PlanRef side = subquery.plan.value;
    if (context.dialect.enabled(setting::kExchangeReuse) && is_broadcast_in(root, side, context))
      return with_plan(expr, SubqueryRole::Broadcast, "dynamicpruning",
                       hashed_broadcast(subquery.join_keys.value, planned(expr, side, context)));
    if (subquery.facts.only_with_broadcast)
      return make_call(tree, Fn::PruningTest, {tree.boolean_literal(true)});
    const ExprRef key = subquery.join_keys.value[subquery.key_index];
    const ExprRef item = tree.alias(key, plan_text(key, tree.dialect));
    return with_plan(expr, SubqueryRole::Own, "subquery",
                     planned(expr, tree.make(Aggregate{{item}, {item}, side}), context));
  });
}

}  // namespace

const Rule kPlanDynamicPruningFilters{
    .name = "PlanDynamicPruningFilters",
    .summary =
        "Takes the keys that prune partitions from the join's broadcast, or gives the pruning up "
        "if there is none.",
    .example =
        "SET spark.sql.adaptive.enabled=false;\n"
        "CREATE TABLE t (n INT, day BIGINT) USING parquet PARTITIONED BY (day);\n"
        "SELECT n FROM t JOIN range(5) ON day = id WHERE id % 2 = 0",
    .needs = kAny<Subquery>,
    .walk = Walk::Whole,
    .rewrite = plan_dynamic_pruning_filters,
};

}  // namespace sqlexplain::planner
