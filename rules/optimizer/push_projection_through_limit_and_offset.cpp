#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef push_projection_through_limit_and_offset(PlanRef plan, RuleContext& context) {
  const bool above_offset =
      plan->is<Project>() && plan->child()->is<Offset>() && !plan->uses(Pattern::Nondeterministic);
  if (!above_offset) return kPushProjectionThroughLimit.rewrite(plan, context);
  return with_child(plan->child(), with_child(plan, plan->child()->child()));
}

}  // namespace

const Rule kPushProjectionThroughLimitAndOffset{
    .name = "PushProjectionThroughLimitAndOffset",
    .summary = "Moves a select list below a limit or an offset.",
    .example = "SELECT id + 1 FROM (SELECT * FROM range(9) LIMIT 3)",
    .needs = kAny<LocalLimit, Offset>,
    .walk = Walk::Down,
    .rewrite = push_projection_through_limit_and_offset,
};

}  // namespace sqlexplain::optimizer
