#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

/// An aggregate whose count has yet to be mended is not optimized away; only its input is
/// optimized.
constexpr Behavior kKeepsCountingAggregates{since(v4_0)};
/// A correlated EXISTS keeps only the columns that its conditions read.
constexpr Behavior kPrunesExistsColumns{since(v4_1)};

PlanRef without_top_sort(PlanRef plan) {
  if (plan->is<Sort>()) return plan->child();
  return plan->is<Project>() ? map_children(plan, without_top_sort) : plan;
}

/// Null unless the plan is an aggregate under projections and filters.
PlanRef with_input_optimized(PlanRef plan, RuleContext& context) {
  if (plan->is<Project>() || plan->is<Filter>()) {
    const PlanRef below = with_input_optimized(plan->child(), context);
    return below == nullptr ? nullptr : with_child(plan, below);
  }
  if (!plan->is<Aggregate>()) return nullptr;
  const ExprVector read = sorted_by_name(references(plan->expressions));
  const PlanRef input = context.run(project(read, plan->child()));
  if (!same_columns(read, input->output()))
    return with_child(plan, project(standing_for(read, input->output(), context.tree), input));
  const bool only_picks = input->is<Project>() && all_of(input->expressions, is_attribute);
  return with_child(plan, only_picks ? input->child() : input);
}

PlanRef needed_part(const Subquery& subquery, const Dialect& dialect) {
  const PlanRef plan = subquery.plan.value;
  if (subquery.kind != SubqueryKind::Exists || !dialect.has(kPrunesExistsColumns)) return plan;
  const ColumnSet read(references(subquery.conditions));
  const ExprVector columns =
      filtered(plan->output(), [&](ExprRef column) { return read.contains(column); });
  return columns.empty() ? plan : project(columns, plan);
}

PlanRef optimize_subqueries(PlanRef plan, RuleContext& context) {
  return transform_expressions_down(plan, kAny<Subquery>, [&](ExprRef expr) {
    if (!expr->is<Subquery>()) return expr;
    const ScopedValue inside(context.scope.subquery, expr);
    const Subquery& subquery = expr->get<Subquery>();
    const bool counts = subquery.kind == SubqueryKind::Scalar && !expr->children.empty() &&
                        subquery.facts.counts_no_rows &&
                        context.dialect.has(kKeepsCountingAggregates);
    PlanRef inner = counts ? with_input_optimized(subquery.plan.value, context) : nullptr;
    if (inner == nullptr)
      inner = without_top_sort(context.run(needed_part(subquery, context.dialect)));
    return context.tree.with(expr, &Subquery::plan, {inner});
  });
}

}  // namespace

const Rule kOptimizeSubqueries{
    .name = "OptimizeSubqueries",
    .summary = "Runs the whole optimizer on each subquery.",
    .example = "SELECT (SELECT max(id + (1 + 1)) FROM range(3))",
    .needs = kAny<Subquery>,
    .walk = Walk::Down,
    .rewrite = optimize_subqueries,
};

}  // namespace sqlexplain::optimizer
