#include "rules/resolution/function_calls.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve(PlanRef plan, RuleContext& context) {
  return transform_expressions_down(plan, kAny<Lambda>, [&](ExprRef expr) {
    return waits_only_for_lambdas(expr) ? resolve_call(expr, context) : expr;
  });
}

}  // namespace

const Rule kResolveHigherOrderFunctions{
    .name = "ResolveHigherOrderFunctions",
    .summary = "Binds a call with a lambda to its function, before the lambda itself is resolved.",
    .needs = kAny<Lambda>,
    .walk = Walk::Down,
    .rewrite = resolve,
};

}  // namespace sqlexplain
