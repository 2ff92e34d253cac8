#pragma once

#include <optional>

#include "tree/tree.hpp"

/// How many rows an operator can give.
namespace sqlexplain::optimizer {

using RowBound = std::optional<std::int64_t>;

RowBound range_rows(const Range& range);
RowBound most_rows(PlanRef plan);
inline bool has_one_row_at_most(PlanRef plan) { return most_rows(plan).value_or(2) <= 1; }
RowBound most_rows_per_partition(PlanRef plan);

/// The count of a limit, once it is a literal.
RowBound limit_count(PlanRef limit);
/// Whether it is a `GlobalLimit` over a `LocalLimit` of the same count, as LIMIT is written.
bool is_whole_limit(PlanRef plan);
PlanRef limited(ExprRef count, PlanRef plan);

}  // namespace sqlexplain::optimizer
