#include "rules/planner/planning.hpp"
#include "rules/planner/support/row_layout.hpp"

namespace sqlexplain::planner {
namespace {

/// Only a projection that a scan's strategy has added can go.
constexpr Behavior kRemovesOnlyAboveScans{since(v3_2)};
/// With adaptive execution, a top-k without a select list needs its columns in order.
constexpr Behavior kTopRowsKeepColumnOrder{since(v3_4)};

bool is_redundant(PlanRef project, bool order_matters) {
  const PlanRef input = project->child();
  const bool above_scan = (input->is<Filter>() ? input->child() : input)->is<TableScan>();
  const Exprs columns = project->output();
  if ((!above_scan && project->tree->dialect.has(kRemovesOnlyAboveScans)) ||
      columns.size() != input->output().size())
    return false;
  const bool same = order_matters ? same_columns(columns, input->output())
                                  : ColumnSet(columns).contains_all(input->output());
  return same && all_of(columns, [&](ExprRef column) {
           return column->nullable || !may_be_null(input, column);
         });
}

bool needs_column_order(PlanRef plan, bool above) {
  const Dialect& dialect = plan->tree->dialect;
  if (plan->is<Project>()) return false;
  if (const auto* aggregate = plan->as<PhysicalAggregate>())
    return any_of(aggregate->modes,
                  [](AggregateMode mode) { return mode != AggregateMode::Partial; });
  if (const auto* limit = plan->as<PhysicalLimit>();
      limit != nullptr && limit->method == LimitMethod::TakeOrdered)
    return dialect.has(kTopRowsKeepColumnOrder) && dialect.enabled(setting::kAdaptive) &&
           same_columns(limit->items, limit->child->output());
  return above || !kAny<Filter, PhysicalJoin, Window, Expand>.any_of(plan->kind);
}

PlanRef without_projects(PlanRef plan, bool order_matters) {
  if (plan->is<Project>() && is_redundant(plan, order_matters))
    return without_projects(plan->child(), order_matters);
  return map_children(plan, [&](PlanRef input) {
    return without_projects(input, needs_column_order(plan, order_matters));
  });
}

PlanRef remove_redundant_projects(PlanRef plan, RuleContext& /*context*/) {
  return without_projects(plan, true);
}

}  // namespace

const Rule kRemoveRedundantProjects{
    .name = "RemoveRedundantProjects",
    .summary = "Drops a projection that only reorders columns for an operator that does not care.",
    .example =
        "CREATE TABLE t (a INT, b INT) USING parquet;\n"
        "SELECT b, sum(a) FROM (SELECT b, a FROM t) GROUP BY b",
    .needs = kAny<Project>,
    .walk = Walk::Whole,
    .rewrite = remove_redundant_projects,
};

}  // namespace sqlexplain::planner
