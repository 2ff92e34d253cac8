#include "rules/planner/planning.hpp"
#include "rules/planner/support/subqueries.hpp"

namespace sqlexplain::planner {
namespace {

PlanRef plan_each_subquery(PlanRef root, RuleContext& context) {
  return plan_subqueries(root, [&](ExprRef expr) {
    const Subquery& subquery = expr->get<Subquery>();
    return with_plan(expr, SubqueryRole::Own,
                     subquery.kind == SubqueryKind::Scalar ? "scalar-subquery" : "subquery",
                     planned(expr, subquery.plan.value, context));
  });
}

}  // namespace

const Rule kPlanSubqueries{
    .name = "PlanSubqueries",
    .summary = "Runs the whole planner on each subquery.",
    .example =
        "SET spark.sql.adaptive.enabled=false;\n"
        "SELECT (SELECT max(id) FROM range(3))",
    .needs = kAny<Subquery>,
    .walk = Walk::Whole,
    .rewrite = plan_each_subquery,
};

}  // namespace sqlexplain::planner
