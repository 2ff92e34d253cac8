// RESTORE, CONVERT TO DELTA, constraints, and Iceberg's own forms of ALTER TABLE.

#include "diagnostics/syntax_errors.hpp"
#include "session/commands/formats.hpp"
#include "session/commands/table_design.hpp"

namespace sqlexplain {
namespace {

/// Spark itself parses ADD CONSTRAINT and DROP CONSTRAINT. Before, only Delta does.
constexpr Behavior kSparkParsesConstraints{since(v4_1)};

void convert(Table table, const Provider& format, const Command& command) {
  if (table.provider->is_v2()) return;
  choose_format(table, {.provider = format.name}, command.dialect);
  for (const Column& key : table.partition_columns()) table.partition_keys.push_back(key.name);
  table.partition_count = 0;
  command.catalog.put(std::move(table));
}

void restore(Table table, const Command& command) {
  if (table.provider != &provider::kDelta) refuse_feature(table, "RESTORE");
  // Only of a table that this script made do we know every version.
  if (!table.declared && !table.columns_changed) return;
  table.opaque = true;
  table.definition = command.analysis.text;
  command.catalog.put(std::move(table));
}

void change_constraint(const MaintainTable& maintain, const Table& table, const Command& command) {
  const bool is_delta = table.provider == &provider::kDelta;
  if (!is_delta && !command.dialect.has(kSparkParsesConstraints))
    raise_parse_error(error::kNotAllowed, {"a constraint on a table that is not Delta's"});
  if (!is_delta) refuse_feature(table, "constraints");
  if (maintain.kind == Upkeep::AddKey && !command.dialect.on_databricks())
    refuse_feature(table, "keys", {}, true);
  if (maintain.condition == nullptr) return;
  Tree& tree = command.analysis.tree;
  const ScopedValue at(tree.origin, maintain.condition->span);
  analyzed_over(
      table,
      [&](PlanRef row) {
        return tree.make(Filter{maintain.condition, row});
      },
      command);
}

void change_layout(const MaintainTable& maintain, Table table, const Command& command) {
  if (table.provider != &provider::kIceberg)
    refuse_feature(table, "partition fields, sort order, branches or tags");
  check_column_uses(maintain.columns, table, command);
  // An overwrite can name a column once it is a partition field.
  for (const ColumnUse& use :
       maintain.adds_partition_field ? maintain.columns : List<ColumnUse>()) {
    if (use.transform.empty()) table.partition_keys.emplace_back(use.path[0]);
  }
  table.layout_changed = true;
  command.catalog.put(std::move(table));
}

}  // namespace

void maintain_table(const MaintainTable& maintain, const Command& command) {
  const TableRef table = command.find(maintain.name);
  if (!table || table->opaque) {
    command.analysis.status = Status::Skipped;
    return;
  }
  switch (maintain.kind) {
    case Upkeep::Restore: return restore(*table, command);
    case Upkeep::ConvertToDelta: return convert(*table, provider::kDelta, command);
    case Upkeep::MigrateToIceberg: return convert(*table, provider::kIceberg, command);
    case Upkeep::Check:
    case Upkeep::AddKey: return change_constraint(maintain, *table, command);
    case Upkeep::IcebergLayout: return change_layout(maintain, *table, command);
  }
}

}  // namespace sqlexplain
