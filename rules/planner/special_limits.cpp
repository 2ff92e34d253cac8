#include "rules/planner/planning.hpp"
#include "rules/planner/support/row_limits.hpp"

namespace sqlexplain::planner {
namespace {

PlanRef take_ordered(PlanRef plan) {
  const auto range = as_row_limit(plan);
  if (!range || range->limit < 0) return plan;
  const PlanRef input = range->input;
  const auto* sort = (input->is<Project>() ? input->child() : input)->as<Sort>();
  if (sort == nullptr || !sort->global) return plan;
  return plan->tree->make(
      PhysicalLimit{LimitMethod::TakeOrdered, range->limit, range->offset, sort->order,
                    input->is<Project>() ? input->expressions : input->output(), sort->child});
}

PlanRef special_limits(PlanRef root, RuleContext& context) {
  root = take_ordered(root);
  if (const auto range = as_row_limit(root))
    root = context.tree.make(
        PhysicalLimit{LimitMethod::Collect, range->limit, range->offset, {}, {}, range->input});
  return transform_down(root, kAny<Sort>, take_ordered);
}

}  // namespace

const Rule kSpecialLimits{
    .name = "SpecialLimits",
    .summary =
        "Keeps only the top rows of a sort under a limit, and collects a final limit without a "
        "shuffle.",
    .example = "SELECT * FROM range(9) ORDER BY -id LIMIT 2",
    .needs = kAny<GlobalLimit, Offset>,
    .walk = Walk::Whole,
    .rewrite = special_limits,
};

}  // namespace sqlexplain::planner
