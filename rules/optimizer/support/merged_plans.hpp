#pragma once

#include <optional>

#include "tree/column_mapping.hpp"

namespace sqlexplain::optimizer {

struct MergedPlan {
  PlanRef plan = nullptr;
  /// Where the columns of the added plan are in it.
  ColumnMap columns;
};

/// One plan with the columns of both, if they differ only in what they select and aggregate.
std::optional<MergedPlan> merged(PlanRef added, PlanRef known);

}  // namespace sqlexplain::optimizer
