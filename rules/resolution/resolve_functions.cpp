#include "diagnostics/plan_errors.hpp"
#include "dialect/behaviors.hpp"
#include "functions/builtins.hpp"
#include "print/printer.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/column_scope.hpp"
#include "rules/resolution/support/function_calls.hpp"
#include "rules/resolution/support/table_functions.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// ResolveHigherOrderFunctions, not ResolveFunctions, resolves calls with a lambda.
constexpr Behavior kLambdaCallsHaveOwnRule{before(v3_3)};
/// Nested calls are resolved in one pass.
constexpr Behavior kFunctionsResolveBottomUp{since(v4_0)};

constexpr Patterns kUnresolvedCalls =
    kAny<UnresolvedFunction, UnresolvedGenerator, UnresolvedAttribute>;

ExprRef resolve_generator(const UnresolvedGenerator& call, RuleContext& context) {
  const ExprRef generator =
      resolve_call(context.tree.make(UnresolvedFunction{call.name, call.arguments}), context);
  if (!has_trait(generator, Trait::Generator, context.dialect))
    raise(error::kNotAGenerator, context.tree.origin, {dotted(call.name)});
  return generator;
}

ExprRef resolve_expression(ExprRef expr, RuleContext& context) {
  Tree& tree = context.tree;
  if (expr->is<UnresolvedAttribute>()) {
    constexpr std::string_view kHiveName = "grouping__id";
    const bool is_grouping_id =
        is_bare_name(expr, kHiveName) && !tree.dialect.has(behavior::kGroupingIdIsAFunctionName);
    return is_grouping_id ? tree.alias(make_call(tree, Fn::GroupingId, {}), kHiveName) : expr;
  }
  if (waits_only_for_lambdas(expr) && !tree.dialect.has(kLambdaCallsHaveOwnRule))
    return resolve_call(expr, context);
  if (!expr->children_resolved) return expr;
  if (const auto* generator = expr->as<UnresolvedGenerator>())
    return resolve_generator(*generator, context);
  return expr->is<UnresolvedFunction>() ? resolve_call(expr, context) : expr;
}

PlanRef resolve_functions(PlanRef plan, RuleContext& context) {
  if (context.dialect.has(behavior::kGeneratorsAreTableFunctions)) {
    if (const PlanRef relation = resolve_table_function(plan, context); relation != plan)
      return relation;
  }
  const auto transform = context.dialect.has(kFunctionsResolveBottomUp)
                             ? transform_expressions_up
                             : transform_expressions_down;
  return transform(plan, kUnresolvedCalls,
                   [&](ExprRef expr) { return resolve_expression(expr, context); });
}

}  // namespace

const Rule kResolveFunctions{
    .name = "ResolveFunctions",
    .summary = "Binds each call to its function once the arguments are resolved.",
    .example = "SELECT abs(-1)",
    .needs = kUnresolvedCalls | kAny<TableFunction, ColumnAliases>,
    .rewrite = resolve_functions,
};

}  // namespace sqlexplain
