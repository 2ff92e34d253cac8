#pragma once

#include <optional>

#include "tree/tree.hpp"

/// How much an operator can give.
namespace sqlexplain::optimizer {

using RowBound = std::optional<std::int64_t>;

RowBound most_rows(PlanRef plan);
RowBound most_rows_per_partition(PlanRef plan);

/// The count of a limit, once it is a literal.
RowBound limit_count(PlanRef limit);
/// Whether it is a `GlobalLimit` over a `LocalLimit` of the same count, as LIMIT is written.
bool is_whole_limit(PlanRef plan);
PlanRef limited(ExprRef count, PlanRef plan);

/// Whether a side of a join may be broadcast without a hint.
bool broadcasts_by_size(const Dialect& dialect);
/// Whether Spark has an estimate of the plan's size. It has none for a partitioned table without
/// statistics until a filter has chosen partitions.
bool has_size_estimate(PlanRef plan);

}  // namespace sqlexplain::optimizer
