#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/function_calls.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve_higher_order_functions(PlanRef plan, RuleContext& context) {
  return transform_expressions_down(plan, kAny<Lambda>, [&](ExprRef expr) {
    return waits_only_for_lambdas(expr) ? resolve_call(expr, context) : expr;
  });
}

}  // namespace

const Rule kResolveHigherOrderFunctions{
    .name = "ResolveHigherOrderFunctions",
    .summary = "Binds a call with a lambda to its function, before the lambda itself is resolved.",
    .example = "SELECT transform(array(1), x -> x + 1)",
    .needs = kAny<Lambda>,
    .walk = Walk::Down,
    .rewrite = resolve_higher_order_functions,
};

}  // namespace sqlexplain
