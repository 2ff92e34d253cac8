#include "base/text.hpp"
#include "rules/optimizer/support/dynamic_pruning.hpp"
#include "rules/planner/planning.hpp"
#include "rules/planner/support/scan_planning.hpp"

namespace sqlexplain::planner {
namespace {

PlanRef source_scan(Scan& scan, RuleContext& context) {
  const Relation& table = scan.table->get<Relation>();
  note_gap(
      context, scan.table->span,
      formatted(
          "which filters, aggregates and limits the {} source of {} takes over is not modelled",
          table.format, table.name.name));
  const ExprVector columns = needed_columns(scan);
  const ExprVector runtime_filters = take_if(scan.filters, is_dynamic_pruning);
  return context.tree.make(TableScan{{scan.table}, {columns}, runtime_filters});
}

PlanRef data_source_v2_strategy(PlanRef plan, RuleContext& context) {
  return planned_scan(
      plan, [](const Provider& provider) { return !provider.is_hive() && !reads_files(provider); },
      source_scan, context);
}

}  // namespace

const Rule kDataSourceV2Strategy{
    .name = "DataSourceV2Strategy",
    .summary =
        "Reads the needed columns of a table that has a connector of its own, such as Iceberg.",
    .example =
        "CREATE TABLE t (n INT) USING iceberg;\n"
        "SELECT n FROM t",
    .needs = kAny<Relation>,
    .walk = Walk::Down,
    .rewrite = data_source_v2_strategy,
};

}  // namespace sqlexplain::planner
