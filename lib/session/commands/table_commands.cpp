// Commands that change no column. They are checked against a Hive or file table that is known.

#include "catalog/hive_formats.hpp"
#include "catalog/unknown_format.hpp"
#include "diagnostics/command_errors.hpp"
#include "diagnostics/plan_errors.hpp"
#include "diagnostics/table_errors.hpp"
#include "rules/resolution/support/partition_specs.hpp"
#include "session/commands/storage.hpp"
#include "session/commands/table_design.hpp"

namespace sqlexplain {
namespace {

/// SHOW CREATE TABLE gives Spark's own DDL, which has no words for most serdes.
constexpr Behavior kShowsSparkDdl{since(v3_0)};

enum class Needs : std::uint8_t { Anything, AnyTable, Partitions, HiveTable, ManagedTable };

struct Operation {
  /// As `TableCommand::word`.
  std::string_view word;
  std::string_view label;
  Needs needs = Needs::AnyTable;
  /// PARTITION must give every partition column.
  bool names_one_partition = false;
};

constexpr Operation kOperations[] = {
    {"ADD", "ADD PARTITION", Needs::AnyTable, true},
    {"ANALYZE", "ANALYZE TABLE", Needs::Anything},
    {"CREATE", "SHOW CREATE TABLE", Needs::Anything},
    {"DROP", "DROP PARTITION"},
    {"LOAD", "LOAD DATA", Needs::HiveTable, true},
    {"LOCATION", "SET LOCATION", Needs::AnyTable, true},
    {"PARTITIONS", "SHOW PARTITIONS", Needs::Partitions},
    {"RECOVER", "RECOVER PARTITIONS", Needs::Partitions},
    {"RENAME", "RENAME PARTITION", Needs::AnyTable, true},
    {"REPAIR", "REPAIR TABLE", Needs::Partitions},
    {"SERDE", "SERDE", Needs::HiveTable, true},
    {"SERDEPROPERTIES", "SET SERDEPROPERTIES", Needs::AnyTable, true},
    {"TBLPROPERTIES", "TBLPROPERTIES"},
    {"TRUNCATE", "TRUNCATE TABLE", Needs::ManagedTable},
};

/// Empty if the table will do.
std::string_view obstacle(const Operation& operation, const TableCommand& written,
                          const Table& table, const Dialect& dialect) {
  const bool is_hive = table.provider->is_hive();
  if (operation.needs == Needs::Partitions && table.partition_count == 0)
    return "has no partition columns";
  if (operation.needs == Needs::ManagedTable && table.external) return "is external";
  if (!is_hive && (operation.needs == Needs::HiveTable ||
                   (written.word == "SERDEPROPERTIES" && !written.partitions.empty()))) {
    return "is no Hive table";
  }
  if (written.word == "LOAD" && table.partition_count > 0 && written.partitions.empty())
    return "has partition columns, and no PARTITION is given";
  const auto is_its_format = [&](const HiveFormat& format) {
    return format.serde == table.format && format.name != "rcfile";
  };
  if (written.word == "CREATE" && is_hive && dialect.has(kShowsSparkDdl) &&
      !any_of(kHiveFormats, is_its_format)) {
    return "has a serde that only SHOW CREATE TABLE ... AS SERDE can show";
  }
  return {};
}

void check_partition(const PartitionSpec& spec, const Operation& operation, const Table& table,
                     Tree& tree) {
  const List<Column> columns = table.partition_columns();
  for (std::size_t i = 0; i < spec.names.size(); ++i) {
    const Column* column = find_column(columns, spec.names[i], tree.dialect);
    if (column == columns.end())
      raise(error::kNotAPartitionColumn, spec.span, {spec.names[i], table.name});
    if (spec.values[i] != nullptr) {
      check_partition_value(column->name, tree.without_char_types(column->type), spec.values[i],
                            tree);
    }
  }
  if (operation.names_one_partition && spec.names.size() != columns.size())
    raise(error::kPartitionsIncomplete, spec.span, {table.name});
}

void check(const TableCommand& written, const Table& table, const Command& command) {
  const Operation& operation =
      *std::find_if(std::begin(kOperations), std::end(kOperations),
                    [&](const Operation& each) { return each.word == written.word; });
  const bool is_view = table.kind == TableKind::View;
  if (is_view != written.on_view && operation.needs != Needs::Anything) {
    raise(error::kWrongObjectKind, {},
          {table.full_name(), is_view ? "view" : "table", is_view ? "table" : "view"});
  }
  if (is_view) return;
  const std::string_view reason = obstacle(operation, written, table, command.dialect);
  if (!reason.empty())
    raise(error::kTableRefusesCommand, {}, {operation.label, table.full_name(), reason});
  for (const PartitionSpec& spec : written.partitions)
    check_partition(spec, operation, table, command.analysis.tree);
  if (written.word == "TBLPROPERTIES")
    require_metastore_properties(table, written.properties, command.dialect);
}

}  // namespace

void run_table_command(const TableCommand& written, const Command& command) {
  command.analysis.status = Status::Skipped;
  const TableRef table = command.find(written.name);
  if (table && table->provider == &provider::kDelta && !written.properties.empty())
    return set_delta_features(written.properties, *table, command);
  if (!table || table->opaque || table->catalog != kSessionCatalog || table->provider->is_v2() ||
      table->provider == &provider::kUnknown)
    return;
  check(written, *table, command);
  if (written.serde.empty() || !written.partitions.empty()) return;
  Table changed = *table;
  changed.provider = &provider_of_serde(written.serde);
  changed.format = written.serde;
  command.catalog.put(std::move(changed));
}

}  // namespace sqlexplain
