#include "catalog/unknown_format.hpp"
#include "diagnostics/plan_errors.hpp"
#include "dialect/table_settings.hpp"
#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/hive_tables.hpp"
#include "rules/resolution/support/insert_columns.hpp"
#include "rules/resolution/support/partition_specs.hpp"
#include "rules/resolution/support/store_assignment.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// A dynamic overwrite writes to a staging folder, so it may read the table that it replaces.
constexpr Behavior kDynamicOverwriteMayReadItself{since(v3_0)};

PlanRef with_static_partitions(const Insert& insert, Tree& tree) {
  const Relation& table = insert.target.value->get<Relation>();
  const std::size_t data_count = table.output.value.size() - table.partition_count;
  ExprVector items = insert.query->output().take(data_count).to_vector();
  for (const ExprRef column : table.partition_columns()) {
    if (const ExprRef value = static_value(insert, column))
      items.push_back(tree.alias(assignment_cast(value, column->type, tree), name_of(column)));
  }
  if (items.size() == data_count) return insert.query;
  return tree.make(
      Project{concatenated(items, insert.query->output().drop(data_count)), insert.query});
}

/// A Hive table stays true to Hive's way, whoever writes it.
bool overwrites_dynamically(const Table& table, const Dialect& dialect) {
  if (table.provider->is_hive()) return true;
  return (table.overwrite_mode.empty() ? dialect.value(setting::kPartitionOverwriteMode)
                                       : table.overwrite_mode) == "DYNAMIC";
}

PlanRef to_write(PlanRef plan, RuleContext& context) {
  if (!is_ready_insert(plan)) return plan;
  const Insert& insert = plan->get<Insert>();
  const Relation& table = insert.target.value->get<Relation>();
  if (table.provider->is_hive()) return plan;
  const int dynamic_count = dynamic_partition_count(insert, plan->span);
  const bool dynamic = insert.overwrite && dynamic_count > 0 &&
                       overwrites_dynamically(*target_table(insert, context), context.dialect);
  const auto is_target = [&](PlanRef node) {
    return node->is<Relation>() && node->get<Relation>().name == table.name;
  };
  if (insert.overwrite && !(dynamic && context.dialect.has(kDynamicOverwriteMayReadItself)) &&
      find(insert.query, kAny<Relation>, is_target) != nullptr) {
    require_known_format(*table.provider, "an overwrite that reads its target", plan->span);
    raise(error::kOverwritesItsInput, plan->span, {table.name.name});
  }
  return context.tree.make(Write{.command = "InsertIntoHadoopFsRelationCommand",
                                 .table = table.name,
                                 .overwrite = insert.overwrite,
                                 .columns = table.output,
                                 .query = with_static_partitions(insert, context.tree),
                                 .writer = table.provider,
                                 .static_values = {static_partition_values(insert)},
                                 .dynamic_count = dynamic_count,
                                 .spares_other_partitions = dynamic});
}

}  // namespace

const Rule kDataSourceAnalysis{
    .name = "DataSourceAnalysis",
    .summary =
        "Turns an INSERT into the command that writes the table's files, with static partition "
        "values as columns.",
    .example =
        "CREATE TABLE t (n INT) USING parquet;\n"
        "INSERT INTO t SELECT 1",
    .needs = kAny<Insert>,
    .rewrite = to_write,
};

}  // namespace sqlexplain
