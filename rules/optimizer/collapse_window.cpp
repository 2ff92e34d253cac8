#include <algorithm>

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/window_pairs.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Keys that differ only in their qualifiers are the same.
constexpr Behavior kWindowKeysCompareByMeaning{since(v3_5)};

bool all_equal(Exprs left, Exprs right, const Dialect& dialect) {
  return std::equal(
      left.begin(), left.end(), right.begin(), right.end(), [&](ExprRef first, ExprRef second) {
        return dialect.has(kWindowKeysCompareByMeaning) ? same_meaning(first, second, dialect)
                                                        : equal(first, second);
      });
}

PlanRef collapse_window(PlanRef plan, RuleContext& context) {
  return rewrite_window_pair(plan, false, [&](const Window& upper, const Window& lower) -> PlanRef {
    if (upper.items.empty() || lower.items.empty() ||
        !all_equal(upper.partition, lower.partition, context.dialect) ||
        !all_equal(upper.order, lower.order, context.dialect)) {
      return nullptr;
    }
    return context.tree.make(
        Window{concatenated(lower.items, upper.items), upper.partition, upper.order, lower.child});
  });
}

}  // namespace

const Rule kCollapseWindow{
    .name = "CollapseWindow",
    .summary = "Merges two windows with the same partitions and order.",
    .example = "SELECT *, min(id) OVER () FROM (SELECT *, max(id) OVER () FROM range(3))",
    .needs = kAny<Window>,
    .rewrite = collapse_window,
};

}  // namespace sqlexplain::optimizer
