#pragma once

#include "engine/context.hpp"

namespace sqlexplain::planner {

/// The columns that a scan's table is bucketed by. Empty unless it gives them all.
ExprVector bucket_columns(const TableScan& scan);
/// Says whether a scan goes by buckets, and how many of them its filters leave.
void choose_buckets(TableScan& scan, Exprs filters, RuleContext& context);

}  // namespace sqlexplain::planner
