#pragma once

#include "tree/tree.hpp"

/// How the rows of a physical operator are spread over partitions, and ordered within them.
namespace sqlexplain::planner {

struct Partitioning {
  Spread spread = Spread::Unknown;
  /// For `Spread::Range` they are `SortOrder`s.
  ExprVector keys;
  int count = 0;
};

/// Each of them holds. There is at least one, and all have the same count.
std::vector<Partitioning> partitionings_of(PlanRef plan);
/// Whether each partition already comes in this order.
bool is_ordered_by(PlanRef plan, Exprs order);
/// As the physical plan has it: a filter makes the columns that it tests not nullable.
bool may_be_null(PlanRef plan, ExprRef column);

}  // namespace sqlexplain::planner
