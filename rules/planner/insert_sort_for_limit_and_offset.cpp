#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {
namespace {

/// The plan with the keys of the global sort at its bottom among its columns. Null if it has none.
PlanRef keeping_sort_keys(PlanRef plan, Exprs& order) {
  if (plan->is<Sort>() && plan->get<Sort>().global) {
    order = plan->expressions;
    return plan;
  }
  const PlanRef input = kAny<LocalLimit, Filter, Project>.any_of(plan->kind)
                            ? keeping_sort_keys(plan->child(), order)
                            : nullptr;
  if (input == nullptr || !plan->is<Project>())
    return input == nullptr ? nullptr : with_child(plan, input);
  const ColumnSet present(plan->output());
  const ExprVector missing =
      filtered(references(order), [&](ExprRef key) { return !present.contains(key); });
  return physical(*plan->tree, Project{concatenated(plan->expressions, missing), input});
}

PlanRef insert_sort_for_limit_and_offset(PlanRef plan, RuleContext& context) {
  if (!plan->is<PhysicalLimit>() || plan->get<PhysicalLimit>().method != LimitMethod::Global ||
      !plan->child()->is<Exchange>())
    return plan;
  const PlanRef shuffle = plan->child();
  Exprs order;
  const PlanRef input = keeping_sort_keys(shuffle->child(), order);
  if (input == nullptr) return plan;
  const PlanRef sorted = physical(context.tree, Sort{order, false, with_child(shuffle, input)});
  return with_child(plan, same_columns(sorted->output(), shuffle->output())
                              ? sorted
                              : physical(context.tree, Project{shuffle->output(), sorted}));
}

}  // namespace

const Rule kInsertSortForLimitAndOffset{
    .name = "InsertSortForLimitAndOffset",
    .summary = "Sorts again after the shuffle that gathers ordered rows for a limit or an offset.",
    .example = "SELECT count(*) FROM (SELECT * FROM range(9) ORDER BY -id OFFSET 2)",
    .needs = kAny<PhysicalLimit>,
    .walk = Walk::Down,
    .rewrite = insert_sort_for_limit_and_offset,
};

}  // namespace sqlexplain::planner
