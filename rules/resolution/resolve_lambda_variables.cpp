#include "diagnostics/call_errors.hpp"
#include "diagnostics/plan_errors.hpp"
#include "dialect/query_settings.hpp"
#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/column_scope.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// A call with a lambda cannot hold a subquery, in the lambda or beside it.
constexpr Behavior kLambdaCallsRefuseSubqueries{since(v4_0), &setting::kSubqueriesInLambdas};
/// A call keeps its position when its lambdas are typed, and does not take that of the select item
/// or condition around it.
constexpr Behavior kLambdaCallKeepsPosition{since(v4_0)};

bool is_bound(const Lambda& lambda) { return all_of(lambda.variables, is_resolved); }

ExprRef typed_lambda(const CallSite& site, std::size_t index) {
  Tree& tree = site.tree;
  const ExprRef argument = site.argument(index);
  const auto* lambda = argument->as<Lambda>();
  if (!is_lambda_position(site, index) || (lambda != nullptr && is_bound(*lambda))) return argument;
  const std::vector<Field> types = site.call.function->lambda_variables(
      site, index, lambda != nullptr ? lambda->variables.size() : 0);
  if (lambda != nullptr && lambda->variables.size() != types.size()) {
    raise(error::kLambdaVariableCount, argument->span,
          {std::to_string(types.size()), std::to_string(lambda->variables.size())});
  }
  ExprVector variables;
  for (const Field& type : types) {
    const std::string name = lambda != nullptr
                                 ? std::string(name_of(lambda->variables[variables.size()]))
                                 : "col" + std::to_string(variables.size());
    if (any_of(variables,
               [&](ExprRef earlier) { return tree.dialect.same_name(name_of(earlier), name); })) {
      raise(error::kLambdaVariableRepeated, argument->span, {name});
    }
    variables.push_back(tree.make(LambdaVariable{name, tree.new_id(), type.type, type.nullable}));
  }
  const ScopedValue at(tree.origin, argument->span);
  return tree.make(
      Lambda{lambda != nullptr ? lambda->body : argument, variables, lambda == nullptr});
}

ExprRef with_typed_lambdas(ExprRef expr, Span item, Tree& tree) {
  const CallSite site{tree, tree.dialect, expr->get<Call>()};
  if (!data_arguments_resolved(site) || check_data_arguments(site)) return expr;
  if (expr->has(kAny<Subquery>) && tree.dialect.has(kLambdaCallsRefuseSubqueries))
    raise(error::kSubqueryInLambdaCall, expr->span);
  ExprVector arguments(site.count());
  for (std::size_t i = 0; i < arguments.size(); ++i) arguments[i] = typed_lambda(site, i);
  const ExprRef typed = tree.with_children(expr, arguments);
  return tree.dialect.has(kLambdaCallKeepsPosition) ? typed : tree.with_span(typed, item);
}

/// `visible` lists the innermost variables first. `item` is the span of the outermost expression.
ExprRef bind_lambda_variables(ExprRef expr, Exprs visible, Span item, Tree& tree) {
  if (expr->resolved) return expr;
  if (const auto* use = expr->as<UnresolvedLambdaVariable>()) {
    for (const ExprRef variable : visible) {
      if (tree.dialect.same_name(name_of(variable), use->parts[0]))
        return extract_fields(tree.with_span(variable, expr->span), use->parts.drop(1), tree);
    }
    return tree.make(UnresolvedAttribute{use->parts});
  }
  const auto* lambda = expr->as<Lambda>();
  if (lambda != nullptr && !is_bound(*lambda)) return expr;
  const ExprVector inside = lambda != nullptr && !lambda->hidden
                                ? concatenated(lambda->variables, visible)
                                : visible.to_vector();
  return map_children(
      is_higher_order(expr) ? with_typed_lambdas(expr, item, tree) : expr, tree,
      [&](ExprRef child) { return bind_lambda_variables(child, inside, item, tree); });
}

/// The call counts too, since it may have no lambda, as in `transform(xs, 1)`.
bool needs_binding(ExprRef expr) {
  return find(expr, Pattern::Unresolved,
              [](ExprRef part) { return part->is<Lambda>() || is_higher_order(part); }) != nullptr;
}

PlanRef resolve_lambda_variables(PlanRef plan, RuleContext& context) {
  if (!any_of(plan->expressions, needs_binding)) return plan;
  return map_expressions(plan, [&](ExprRef expr) {
    // Spark places an item without a name at the start of its query.
    return bind_lambda_variables(expr, {}, expr->is<UnresolvedAlias>() ? plan->span : expr->span,
                                 context.tree);
  });
}

}  // namespace

const Rule kResolveLambdaVariables{
    .name = "ResolveLambdaVariables",
    .summary =
        "Gives a lambda's variables the types of the elements that they stand for, and binds their "
        "uses.",
    .example = "SELECT transform(array(1), x -> x + 1)",
    .needs = Pattern::Unresolved,
    .walk = Walk::Down,
    .rewrite = resolve_lambda_variables,
};

}  // namespace sqlexplain
