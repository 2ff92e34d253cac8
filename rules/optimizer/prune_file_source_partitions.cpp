#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/pushdown.hpp"
#include "rules/optimizer/support/scans.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef prune_file_source_partitions(PlanRef plan, RuleContext& context) {
  if (!plan->has(kAny<Relation>)) return plan;
  const Scan scan = as_scan(plan);
  if (scan.table == nullptr) {
    return map_children(
        plan, [&](PlanRef child) { return prune_file_source_partitions(child, context); });
  }
  const Relation& relation = scan.table->get<Relation>();
  if (relation.provider->is_hive() || relation.partition_count == 0 || relation.partitions_pruned)
    return plan;
  const ColumnSet partitions(relation.partition_columns());
  const bool selects = any_of(scan.filters, [&](ExprRef filter) {
    return !filter->has(kAny<Subquery>) && implied_for(filter, partitions, context.tree) != nullptr;
  });
  if (!selects) return plan;
  return rebuilt(scan, context.tree.with(scan.table, &Relation::partitions_pruned, true));
}

}  // namespace

const Rule kPruneFileSourcePartitions{
    .name = "PruneFileSourcePartitions",
    .summary = "Lists only the partitions that a table's filters select.",
    .example =
        "CREATE TABLE t (n INT, day BIGINT) USING parquet PARTITIONED BY (day);\n"
        "SELECT n FROM t WHERE day = 1",
    .needs = kAny<Filter>,
    .walk = Walk::Whole,
    .rewrite = prune_file_source_partitions,
};

}  // namespace sqlexplain::optimizer
