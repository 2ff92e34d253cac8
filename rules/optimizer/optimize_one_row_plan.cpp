#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/distinct_keys.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef optimize_one_row_plan(PlanRef plan, RuleContext& context) {
  if (const auto* sort = plan->as<Sort>()) {
    const RowBound rows =
        sort->global ? most_rows(sort->child) : most_rows_per_partition(sort->child);
    return rows.value_or(2) <= 1 ? sort->child : plan;
  }
  const auto* aggregate = plan->as<Aggregate>();
  if (aggregate == nullptr || !has_one_row_at_most(aggregate->child)) return plan;
  if (only_groups(*aggregate, context.dialect)) return project(aggregate->items, aggregate->child);
  return transform_expressions_down(plan, kAny<AggregateCall>, [&](ExprRef expr) {
    return expr->is<AggregateCall>() ? context.tree.with(expr, &AggregateCall::distinct, false)
                                     : expr;
  });
}

}  // namespace

const Rule kOptimizeOneRowPlan{
    .name = "OptimizeOneRowPlan",
    .summary = "Drops the sorting, grouping and DISTINCT of at most one row.",
    .example = "SELECT max(id) AS n FROM range(3) ORDER BY n",
    .needs = kAny<Sort, Aggregate>,
    .rewrite = optimize_one_row_plan,
};

}  // namespace sqlexplain::optimizer
