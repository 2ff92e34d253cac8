#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/constants.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

constexpr Behavior kMergedLimitsAreComputed{since(v3_3)};
/// This rule, and no longer one of its own, replaces a query under LIMIT 0.
constexpr Behavior kDropsInputOfLimitZero{since(v3_4)};
constexpr Behavior kDropsLocalLimits{since(v4_1)};

PlanRef eliminate_limits(PlanRef plan, RuleContext& context) {
  if (!plan->is<GlobalLimit>() && !plan->is<LocalLimit>()) return plan;
  const PlanRef below = plan->child();
  const auto is_within_limit = [&](PlanRef input) {
    const RowBound rows = limit_count(plan) ? most_rows(input) : std::nullopt;
    return rows && rows <= limit_count(plan);
  };
  if (is_whole_limit(plan) && is_within_limit(below->child())) return below->child();
  if ((plan->is<GlobalLimit>() || context.dialect.has(kDropsLocalLimits)) && is_within_limit(below))
    return below;
  if (limit_count(plan) == 0 && context.dialect.has(kDropsInputOfLimitZero)) return emptied(plan);
  const PlanRef merged = kCombineLimits.rewrite(plan, context);
  if (merged == plan || !context.dialect.has(kMergedLimitsAreComputed)) return merged;
  const ExprRef count = folded(merged->expressions[0], context);
  return is_whole_limit(merged) ? limited(count, merged->child()->child())
                                : context.tree.with_expressions(merged, {count});
}

}  // namespace

const Rule kEliminateLimits{
    .name = "EliminateLimits",
    .summary = "Drops a limit that its input cannot exceed, and merges neighbouring limits.",
    .example = "SELECT count(*) FROM range(3) LIMIT 5",
    .needs = kAny<GlobalLimit, LocalLimit>,
    .walk = Walk::Down,
    .rewrite = eliminate_limits,
};

}  // namespace sqlexplain::optimizer
