#include "rules/planner/support/row_limits.hpp"

#include "rules/optimizer/support/sizes.hpp"
#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {

std::optional<RowLimit> as_row_limit(PlanRef plan) {
  if (!kAny<GlobalLimit, Offset>.any_of(plan->kind) || !limit_count(plan)) return std::nullopt;
  const std::int64_t count = *limit_count(plan);
  const PlanRef below = plan->child();
  if (plan->is<Offset>()) {
    if (!is_whole_limit(below) || !limit_count(below)) return RowLimit{-1, count, below};
    return RowLimit{*limit_count(below), count, below->child()->child()};
  }
  if (is_whole_limit(plan)) return RowLimit{count, 0, below->child()};
  if (!below->is<Offset>() || !below->child()->is<LocalLimit>()) return std::nullopt;
  const std::int64_t offset = limit_count(below).value_or(0);
  if (limit_count(below->child()) != count + offset) return std::nullopt;
  return RowLimit{count + offset, offset, below->child()->child()};
}

}  // namespace sqlexplain::planner
