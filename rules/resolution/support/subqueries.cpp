#include "rules/resolution/support/subqueries.hpp"

#include "diagnostics/plan_errors.hpp"
#include "dialect/behaviors.hpp"
#include "print/printer.hpp"
#include "rules/resolution/support/column_resolution.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// ResolveSubquery, not ResolveReferences, binds names to the outer query, between analyses.
constexpr Behavior kSubqueriesAnalyzedInRounds{before(v3_4)};
/// Outer references count in every operator of a subquery, not only in its filters.
constexpr Behavior kOuterReferencesAnywhere{since(v3_2)};

PlanRef bind_outer_names(PlanRef plan, PlanRef outer) {
  return transform_down(plan, kAny<UnresolvedAttribute>, [&](PlanRef node) {
    if (node->resolved || !node->children_resolved) return node;
    return map_expressions(node, [&](ExprRef expr) { return bind_outer_columns(expr, outer); });
  });
}

PlanRef analyzed_in_rounds(PlanRef plan, PlanRef outer, RuleContext& context) {
  const bool sees_aggregate_input = outer->is<Filter>() && outer->child()->is<Aggregate>() &&
                                    context.dialect.has(behavior::kAggregatesResolvedByTrial);
  for (PlanRef previous = nullptr; !plan->resolved && !equal(plan, previous);) {
    previous = plan;
    const PlanRef analyzed = context.run(plan);
    plan = bind_outer_names(analyzed, outer);
    if (plan == analyzed && sees_aggregate_input) plan = bind_outer_names(analyzed, outer->child());
  }
  return plan;
}

void collect_outer(ExprRef expr, ExprVector& found, Tree& tree) {
  if (!expr->has(kAny<OuterReference>)) return;
  const bool mixed = expr->is<AggregateCall>() && expr->has(kAny<Attribute>);
  if (mixed && tree.dialect.has(kOuterReferencesAnywhere))
    raise(error::kMixedAggregate, expr->span, {column_name(expr, tree.dialect)});
  if (expr->is<OuterReference>() || (expr->is<AggregateCall>() && !mixed))
    return found.push_back(without_outer_references(expr, tree));
  for (const ExprRef child : expr->children) collect_outer(child, found, tree);
}

ExprVector outer_references(PlanRef plan) {
  ExprVector found;
  const bool anywhere = plan->tree->dialect.has(kOuterReferencesAnywhere);
  for_each(plan, kAny<OuterReference>, [&](PlanRef node) {
    for (const ExprRef expr : anywhere || node->is<Filter>() ? node->expressions : Exprs())
      collect_outer(expr, found, *plan->tree);
  });
  return found;
}

ExprRef resolve_subquery(ExprRef expr, PlanRef outer, RuleContext& context) {
  Subquery subquery = expr->get<Subquery>();
  PlanRef& plan = subquery.plan.value;
  const ScopedValue inside(context.scope.outer, outer);
  const bool in_rounds = !plan->resolved && context.dialect.has(kSubqueriesAnalyzedInRounds);
  plan = in_rounds ? analyzed_in_rounds(plan, outer, context) : context.run(plan);
  const ExprVector used = plan->resolved ? outer_references(plan) : ExprVector();
  subquery.outer = used;
  if (plan->resolved && subquery.kind == SubqueryKind::List)
    subquery.width = static_cast<int>(plan->output().size());
  const ScopedValue at(context.tree.origin, expr->span);
  return context.tree.make(subquery);
}

}  // namespace

PlanRef resolve_subqueries(PlanRef plan, RuleContext& context) {
  return transform_expressions_down(plan, kAny<Subquery>, [&](ExprRef expr) {
    if (const auto* in = expr->as<InSubquery>()) {
      if (in->query->resolved || !all_of(in->values, is_resolved)) return expr;
      return context.tree.with(expr, &InSubquery::query,
                               resolve_subquery(in->query, plan, context));
    }
    const auto* subquery = expr->as<Subquery>();
    if (subquery == nullptr || subquery->kind == SubqueryKind::List ||
        subquery->plan.value->resolved)
      return expr;
    return resolve_subquery(expr, plan, context);
  });
}

ExprRef resolve_subqueries(ExprRef expr, PlanRef input, RuleContext& context) {
  if (!expr->has(kAny<Subquery>)) return expr;
  return resolve_subqueries(context.tree.make(Project{{expr}, input}), context)->expressions[0];
}

ExprRef without_outer_references(ExprRef expr, Tree& tree) {
  return transform_up(expr, tree, kAny<OuterReference>, [](ExprRef node) {
    return node->is<OuterReference>() ? node->get<OuterReference>().column.value : node;
  });
}

}  // namespace sqlexplain
