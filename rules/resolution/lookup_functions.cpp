#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/function_calls.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

PlanRef lookup_functions(PlanRef plan, RuleContext& context) {
  for_each_expression(plan, kAny<UnresolvedFunction>, [&](ExprRef expr) {
    const ScopedValue at(context.tree.origin, expr->span);
    if (const auto* call = expr->as<UnresolvedFunction>()) function_named(call->name, context);
  });
  return plan;
}

}  // namespace

const Rule kLookupFunctions{
    .name = "LookupFunctions",
    .summary = "Fails early if a function does not exist.",
    .example = "SELECT no_such_function(1)",
    .needs = kAny<UnresolvedFunction>,
    .walk = Walk::Down,
    .rewrite = lookup_functions,
};

}  // namespace sqlexplain
