#include "rules/planner/planning.hpp"
#include "rules/planner/support/reuse.hpp"

namespace sqlexplain::planner {
namespace {

PlanRef reuse_subquery(PlanRef root, RuleContext& context) {
  if (is_adaptive(root) || !context.dialect.enabled(setting::kSubqueryReuse)) return root;
  Reuse subqueries;
  return transform_down(root, kAny<Subquery>, [&](PlanRef plan) {
    return map_subquery_plans(plan,
                              [&](PlanRef inner) { return subqueries.first_or_reference(inner); });
  });
}

}  // namespace

const Rule kReuseSubquery{
    .name = "ReuseSubquery",
    .summary = "Computes equal subqueries once.",
    .example =
        "SET spark.sql.adaptive.enabled=false;\n"
        "SELECT (SELECT max(id) FROM range(3)) AS a, (SELECT max(id) FROM range(3)) AS b",
    .needs = kAny<Subquery>,
    .walk = Walk::Whole,
    .rewrite = reuse_subquery,
};

}  // namespace sqlexplain::planner
