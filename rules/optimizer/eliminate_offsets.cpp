#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef eliminate_offsets(PlanRef plan, RuleContext& context) {
  if (!plan->is<Offset>()) return plan;
  const PlanRef below = plan->child();
  const RowBound skipped = limit_count(plan);
  if (skipped == 0) return below;
  if (const RowBound rows = most_rows(below); skipped && rows && rows <= skipped)
    return emptied(plan);
  if (!below->is<Offset>()) return plan;
  const ExprRef both =
      make_call(context.tree, Fn::Add, {plan->expressions[0], below->expressions[0]});
  return context.tree.with_expressions(below, {both});
}

}  // namespace

const Rule kEliminateOffsets{
    .name = "EliminateOffsets",
    .summary = "Drops an OFFSET that skips nothing or everything, and merges neighbouring ones.",
    .example = "SELECT * FROM range(3) OFFSET 0",
    .needs = kAny<Offset>,
    .walk = Walk::Down,
    .rewrite = eliminate_offsets,
};

}  // namespace sqlexplain::optimizer
