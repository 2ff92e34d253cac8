#include "dialect/behaviors.hpp"
#include "rules/coercion/support/collations.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/aggregate_clauses.hpp"
#include "rules/resolution/support/column_resolution.hpp"

namespace sqlexplain {
namespace {

PlanRef aggregate_below(PlanRef clause, const Dialect& dialect) {
  if (!kAny<Having, Filter, Sort>.any_of(clause->kind)) return nullptr;
  PlanRef below = clause->child();
  if (clause->is<Sort>() && below->is<Filter>() &&
      dialect.has(behavior::kSortsSeeAggregateBelowHaving))
    below = below->child();
  return below->is<Aggregate>() && clause->children_resolved ? below : nullptr;
}

PlanRef resolve_aggregate_functions(PlanRef plan, RuleContext& context) {
  const PlanRef aggregate = aggregate_below(plan, context.dialect);
  if (aggregate == nullptr) return plan;
  ExprVector exprs = plan->expressions.to_vector();
  if (waits_for_references(exprs, context.dialect)) return plan;
  for (ExprRef& expr : exprs) {
    if (plan->is<Sort>()) expr = expr->children[0];
    if (!plan->is<Having>())
      expr = bind_columns(expr, ColumnScope::output_of(aggregate), {OnError::LeaveUnresolved});
  }
  const ExprVector added = bind_to_aggregate(exprs, aggregate, context);
  for (std::size_t i = 0; plan->is<Sort>() && i < exprs.size(); ++i)
    exprs[i] = context.tree.with_children(plan->expressions[i], {exprs[i]});
  return clause_above(aggregate, added, plan, exprs);
}

}  // namespace

const Rule kResolveAggregateFunctions{
    .name = "ResolveAggregateFunctions",
    .summary =
        "Moves the aggregates and grouping keys that HAVING and ORDER BY use into the aggregate "
        "below them.",
    .example = "SELECT id FROM range(3) GROUP BY id HAVING count(*) > 1",
    .needs = kAny<Aggregate>,
    .rewrite = resolve_aggregate_functions,
    .depends_on_context = true,
    .prelude = &kCollationPrelude,
};

}  // namespace sqlexplain
