#include "rules/planner/planning.hpp"
#include "rules/planner/support/reuse.hpp"

namespace sqlexplain::planner {
namespace {

PlanRef shared(PlanRef root, Reuse& exchanges, Reuse& subqueries) {
  const Dialect& dialect = root->tree->dialect;
  return transform_up(root, kAny<Exchange, Subquery>, [&](PlanRef plan) {
    if (plan->is<Exchange>())
      return dialect.enabled(setting::kExchangeReuse) ? exchanges.first_or_reference(plan) : plan;
    return map_subquery_plans(plan, [&](PlanRef inner) {
      inner = shared(inner, exchanges, subqueries);
      return dialect.enabled(setting::kSubqueryReuse) ? subqueries.first_or_reference(inner)
                                                      : inner;
    });
  });
}

PlanRef reuse_exchange_and_subquery(PlanRef root, RuleContext& context) {
  if (is_adaptive(root) || context.scope.subquery != nullptr) return root;
  Reuse exchanges;
  Reuse subqueries;
  return shared(root, exchanges, subqueries);
}

}  // namespace

const Rule kReuseExchangeAndSubquery{
    .name = "ReuseExchangeAndSubquery",
    .summary =
        "Computes equal shuffles, broadcasts and subqueries once, wherever they are in the "
        "statement.",
    .example =
        "SET spark.sql.adaptive.enabled=false;\n"
        "SELECT * FROM range(9) a FULL JOIN range(9) b ON a.id = b.id",
    .needs = kAny<Exchange, Subquery>,
    .walk = Walk::Whole,
    .rewrite = reuse_exchange_and_subquery,
};

}  // namespace sqlexplain::planner
