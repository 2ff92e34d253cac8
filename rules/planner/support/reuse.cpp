#include "rules/planner/support/reuse.hpp"

#include "rules/optimizer/support/same_result.hpp"
#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {

PlanRef Reuse::first_or_reference(PlanRef plan) {
  const auto earlier = std::find_if(seen_.begin(), seen_.end(),
                                    [&](PlanRef other) { return same_result(other, plan); });
  if (earlier == seen_.end()) return seen_.emplace_back(plan);
  return plan->tree->make(Reused{{plan->output()}, {*earlier}});
}

PlanRef Reuse::in_exchanges(PlanRef root) {
  return transform_up(root, kAny<Exchange>, [&](PlanRef plan) {
    return plan->is<Exchange>() ? first_or_reference(plan) : plan;
  });
}

}  // namespace sqlexplain::planner
