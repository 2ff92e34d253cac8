#include <map>

#include "rules/optimizer/support/dynamic_pruning.hpp"
#include "rules/planner/planning.hpp"
#include "rules/planner/support/requirements.hpp"
#include "rules/planner/support/subqueries.hpp"

namespace sqlexplain::planner {
namespace {

constexpr Behavior kAdaptsWithPruning{since(v3_2)};

bool may_change_at_run_time(PlanRef root) {
  return root->has(kAny<Exchange, Subquery>) ||
         find(root, kEverything, [](PlanRef plan) {
           return any_of(requirements_of(plan), [](const Requirement& wanted) {
             return wanted.spread != Spread::Unknown;
           });
         }) != nullptr;
}

bool prunes(PlanRef root) {
  return find(root, kAny<Subquery>, [](PlanRef plan) {
           return any_of(subqueries_of(plan), is_dynamic_pruning);
         }) != nullptr;
}

PlanRef insert_adaptive_spark_plan(PlanRef root, RuleContext& context) {
  if (!context.dialect.enabled(setting::kAdaptive)) return root;
  if (root->is<Write>() && !is_envelope(root->child(), EnvelopeKind::WriteFiles))
    return with_child(root, insert_adaptive_spark_plan(root->child(), context));
  const ExprRef outer = context.scope.subquery;
  const bool meets_pruning = prunes(root) || (outer != nullptr && is_dynamic_pruning(outer));
  if ((outer == nullptr && !may_change_at_run_time(root)) ||
      (meets_pruning && !context.dialect.has(kAdaptsWithPruning)))
    return root;
  // A subquery that stands in a filter and in the scan below is planned once.
  std::map<ExprId, PlanRef> plans;
  root = plan_subqueries(root, [&](ExprRef expr) {
    const Subquery& subquery = expr->get<Subquery>();
    PlanRef& plan = plans[subquery.id];
    if (plan == nullptr) plan = planned(expr, subquery.plan.value, context);
    return is_dynamic_pruning(expr)
               ? with_plan(expr, SubqueryRole::AdaptiveBroadcast, "dynamicpruning", plan)
               : with_plan(expr, SubqueryRole::Own, "subquery", plan);
  });
  return physical(context.tree, Envelope{EnvelopeKind::Adaptive, root});
}

}  // namespace

const Rule kInsertAdaptiveSparkPlan{
    .name = "InsertAdaptiveSparkPlan",
    .summary =
        "Hands a plan with a shuffle or a subquery to adaptive execution, which revises it while "
        "it runs.",
    .example =
        "SET spark.sql.adaptive.enabled=true;\n"
        "SELECT * FROM range(9) ORDER BY -id",
    .walk = Walk::Whole,
    .rewrite = insert_adaptive_spark_plan,
};

}  // namespace sqlexplain::planner
