#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {
namespace {

PlanRef remove_redundant_window_group_limits(PlanRef plan, RuleContext& /*context*/) {
  const bool twice = plan->is<WindowGroupLimit>() && plan->child()->is<WindowGroupLimit>();
  return twice ? with_child(plan, plan->child()->child()) : plan;
}

}  // namespace

const Rule kRemoveRedundantWindowGroupLimits{
    .name = "RemoveRedundantWindowGroupLimits",
    .summary =
        "Drops the first of two limits on the rows of each group, if no shuffle lies between them.",
    .example =
        "SELECT * FROM (SELECT rank() OVER (ORDER BY id) AS r FROM range(0, 9, 1, 1)) WHERE r < 3",
    .needs = kAny<WindowGroupLimit>,
    .walk = Walk::Down,
    .rewrite = remove_redundant_window_group_limits,
};

}  // namespace sqlexplain::planner
