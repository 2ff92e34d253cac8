#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef push_projection_through_limit(PlanRef plan, RuleContext& context) {
  if (!plan->is<Project>() || plan->uses(Pattern::Nondeterministic)) return plan;
  const PlanRef limit = plan->child();
  if (limit->is<LocalLimit>()) return with_child(limit, with_child(plan, limit->child()));
  if (!limit->is<GlobalLimit>() || !limit->child()->is<LocalLimit>()) return plan;
  return with_child(limit,
                    push_projection_through_limit(with_child(plan, limit->child()), context));
}

}  // namespace

const Rule kPushProjectionThroughLimit{
    .name = "PushProjectionThroughLimit",
    .summary = "Moves a select list below a limit.",
    .example = "SELECT id + 1 FROM (SELECT * FROM range(9) LIMIT 3)",
    .needs = kAny<LocalLimit>,
    .walk = Walk::Down,
    .rewrite = push_projection_through_limit,
};

}  // namespace sqlexplain::optimizer
