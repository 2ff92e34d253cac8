#include "rules/planner/planning.hpp"
#include "rules/planner/support/reuse.hpp"

namespace sqlexplain::planner {
namespace {

PlanRef reuse_exchange(PlanRef root, RuleContext& context) {
  if (is_adaptive(root) || !context.dialect.enabled(setting::kExchangeReuse)) return root;
  Reuse exchanges;
  return transform_down(exchanges.in_exchanges(root), kAny<Subquery>, [&](PlanRef plan) {
    return transform_expressions_down(plan, kAny<Subquery>, [&](ExprRef expr) {
      const auto* subquery = expr->as<Subquery>();
      if (subquery == nullptr || subquery->kind == SubqueryKind::Scalar) return expr;
      return context.tree.with(expr, &Subquery::plan,
                               {exchanges.in_exchanges(subquery->plan.value)});
    });
  });
}

}  // namespace

const Rule kReuseExchange{
    .name = "ReuseExchange",
    .summary = "Computes equal shuffles and broadcasts once.",
    .example =
        "SET spark.sql.adaptive.enabled=false;\n"
        "SELECT * FROM range(9) a FULL JOIN range(9) b ON a.id = b.id",
    .needs = kAny<Exchange, Subquery>,
    .walk = Walk::Whole,
    .rewrite = reuse_exchange,
};

}  // namespace sqlexplain::planner
