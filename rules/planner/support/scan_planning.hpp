#pragma once

#include "engine/context.hpp"
#include "rules/optimizer/support/scans.hpp"

/// What the strategies for the three kinds of table share.
namespace sqlexplain::planner {

/// Makes the scan, and leaves in `scan.filters` the conditions that have to be applied after it.
using ScanBuilder = PlanRef (*)(optimizer::Scan& scan, RuleContext& context);

/// Plans a table of the right kind together with the projections and filters above it.
PlanRef planned_scan(PlanRef plan, bool (*is_of_kind)(const Provider&), ScanBuilder build,
                     RuleContext& context);

/// Whether Spark reads it as plain files. Delta tables are, through an index of their own.
bool reads_files(const Provider& provider);
/// The columns that the items and the remaining filters need, in the table's order.
ExprVector needed_columns(const optimizer::Scan& scan);

}  // namespace sqlexplain::planner
