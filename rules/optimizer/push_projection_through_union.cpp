#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/set_operations.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef push_projection_through_union(PlanRef plan, RuleContext& context) {
  if (!plan->is<Project>() || !plan->child()->is<Union>() || !can_enter_union(plan)) return plan;
  return context.tree.with_children(plan->child(),
                                    projected_inputs(plan->expressions, plan->child()));
}

}  // namespace

const Rule kPushProjectionThroughUnion{
    .name = "PushProjectionThroughUnion",
    .summary = "Moves a select list into each input of a UNION ALL.",
    .example = "SELECT n + 1 FROM (SELECT 1 AS n UNION ALL SELECT 2)",
    .needs = kAny<Union>,
    .walk = Walk::Down,
    .rewrite = push_projection_through_union,
};

}  // namespace sqlexplain::optimizer
