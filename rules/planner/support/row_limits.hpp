#pragma once

#include <optional>

#include "tree/tree.hpp"

namespace sqlexplain::planner {

/// LIMIT, OFFSET or both, as one range of rows.
struct RowLimit {
  /// It counts the skipped rows too. Negative for none.
  std::int64_t limit = -1;
  std::int64_t offset = 0;
  PlanRef input = nullptr;
};

std::optional<RowLimit> as_row_limit(PlanRef plan);

}  // namespace sqlexplain::planner
