#include "rules/planner/planning.hpp"
#include "rules/planner/support/requirements.hpp"

namespace sqlexplain::planner {
namespace {

PlanRef remove_redundant_sorts(PlanRef plan, RuleContext& /*context*/) {
  const bool idle = plan->is<Sort>() && is_ordered_by(plan->child(), plan->expressions) &&
                    is_spread_as(plan->child(), requirements_of(plan)[0]);
  return idle ? plan->child() : plan;
}

}  // namespace

const Rule kRemoveRedundantPhysicalSorts{
    .name = "RemoveRedundantSorts",
    .summary = "Drops the sort of rows that are in that order already.",
    .example = "SELECT * FROM range(9) ORDER BY id",
    .needs = kAny<Sort>,
    .walk = Walk::Down,
    .rewrite = remove_redundant_sorts,
};

}  // namespace sqlexplain::planner
