#include "rules/optimizer/support/aliases.hpp"
#include "rules/planner/planning.hpp"
#include "rules/planner/support/scan_planning.hpp"

namespace sqlexplain::planner {
namespace {

PlanRef hive_scan(Scan& scan, RuleContext& context) {
  const ColumnSet partitions(scan.table->get<Relation>().partition_columns());
  const ExprVector pruning = take_if(scan.filters, [&](ExprRef filter) {
    return reads_columns(filter) && partitions.covers(filter);
  });
  if (!pruning.empty())
    note_gap(context, scan.table->span,
             "Spark also lists the partitions that the metastore gives for these filters");
  const ExprVector needed = needed_columns(scan);
  const bool only_picks = all_of(scan.items, is_attribute) && needed.size() == scan.items.size() &&
                          ColumnSet(scan.items).contains_all(needed);
  return context.tree.make(
      TableScan{{scan.table}, {only_picks ? scan.items : sorted_by_name(needed)}, pruning});
}

PlanRef hive_table_scans(PlanRef plan, RuleContext& context) {
  return planned_scan(
      plan, [](const Provider& provider) { return provider.is_hive(); }, hive_scan, context);
}

}  // namespace

const Rule kHiveTableScans{
    .name = "HiveTableScans",
    .summary =
        "Reads a Hive table through its serde: only the needed columns, and the partitions that "
        "filters choose.",
    .example =
        "CREATE TABLE t (n INT) STORED AS TEXTFILE;\n"
        "SELECT n FROM t WHERE n > 2",
    .needs = kAny<Relation>,
    .walk = Walk::Down,
    .rewrite = hive_table_scans,
};

}  // namespace sqlexplain::planner
