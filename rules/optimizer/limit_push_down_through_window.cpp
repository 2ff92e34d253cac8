#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef limit_push_down_through_window(PlanRef plan, RuleContext& context) {
  if (!plan->is<LocalLimit>() || !limit_count(plan)) return plan;
  const PlanRef below = plan->child();
  const PlanRef node = below->is<Project>() ? below->child() : below;
  const auto* window = node->as<Window>();
  if (window == nullptr || !window->partition.empty()) return plan;
  const bool numbers_rows = all_of(window->items, [&](ExprRef item) {
    return unaliased(item)->is<WindowCall>() &&
           has_trait(unaliased(item)->children[0], Trait::NumbersRows, context.dialect);
  });
  const RowBound rows = most_rows(window->child);
  if (!numbers_rows || (rows && rows <= limit_count(plan))) return plan;
  const PlanRef sorted = context.tree.make(Sort{window->order, true, window->child});
  const PlanRef pushed = with_child(node, limited(plan->expressions[0], sorted));
  return below == node ? pushed : with_child(below, pushed);
}

}  // namespace

const Rule kLimitPushDownThroughWindow{
    .name = "LimitPushDownThroughWindow",
    .summary = "Takes the first rows before an unpartitioned window that only numbers them.",
    .example = "SELECT row_number() OVER (ORDER BY id) FROM range(9) LIMIT 2",
    .needs = kAny<Window>,
    .walk = Walk::Down,
    .rewrite = limit_push_down_through_window,
};

}  // namespace sqlexplain::optimizer
