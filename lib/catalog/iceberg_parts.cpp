#include "catalog/iceberg_parts.hpp"

#include "base/text.hpp"
#include "catalog/unknown_format.hpp"
#include "diagnostics/assumable.hpp"
#include "diagnostics/definition_errors.hpp"

namespace sqlexplain {
namespace {

/// `branch_audit` and `tag_first` can follow a table's name.
constexpr Behavior kNamesSelectBranches{since(v3_3)};

constexpr std::string_view kVersionPrefixes[] = {"tag_", "snapshot_id_", "at_timestamp_"};
/// Their columns depend on the table's own, and on the version of Iceberg.
// clang-format off
constexpr std::string_view kUnmodelledParts[] = {
    "all_data_files", "all_delete_files", "all_entries", "all_files", "all_manifests", "changes",
    "data_files", "delete_files", "entries", "files", "manifests", "partitions", "position_deletes"};
// clang-format on

constexpr Field kTextToText[] = {{"", kString, false}, {"", kString}};

Table metadata_table(std::string name, std::vector<Column> columns) {
  Table table{{std::string(kSessionCatalog), "iceberg", std::move(name)}};
  table.columns = std::move(columns);
  table.provider = &provider::kIceberg;
  table.format = provider::kIceberg.name;
  return table;
}

const std::vector<Table>& metadata_tables() {
  // clang-format off
  static const std::vector<Table> kTables{
      metadata_table("history", {
          {"made_current_at", kTimestamp, false}, {"snapshot_id", kLong, false},
          {"parent_id", kLong}, {"is_current_ancestor", kBoolean, false}}),
      metadata_table("metadata_log_entries", {
          {"timestamp", kTimestamp, false}, {"file", kString, false}, {"latest_snapshot_id", kLong},
          {"latest_schema_id", kInt}, {"latest_sequence_number", kLong}}),
      metadata_table("refs", {
          {"name", kString, false}, {"type", kString, false}, {"snapshot_id", kLong, false},
          {"max_reference_age_in_ms", kLong}, {"min_snapshots_to_keep", kInt},
          {"max_snapshot_age_in_ms", kLong}}),
      metadata_table("snapshots", {
          {"committed_at", kTimestamp, false}, {"snapshot_id", kLong, false}, {"parent_id", kLong},
          {"operation", kString}, {"manifest_list", kString},
          {"summary", Type::nested(TypeKind::Map, kTextToText, 2)}})};
  // clang-format on
  return kTables;
}

}  // namespace

const Table* iceberg_part(const Table& table, std::string_view part, const Dialect& dialect) {
  if (table.provider != &provider::kIceberg || table.opaque) return nullptr;
  const std::string name = to_lower(part);
  for (const Table& known : metadata_tables()) {
    if (known.name == name) return &known;
  }
  if (contains(kUnmodelledParts, name)) raise(error::kUnmodelledPart, {}, {name});
  if (!dialect.has(kNamesSelectBranches)) return nullptr;
  // A branch has the table's present columns.
  if (name.starts_with("branch_")) return &table;
  if (!any_of(kVersionPrefixes, [&](std::string_view prefix) { return name.starts_with(prefix); }))
    return nullptr;
  require_known_history(table, {});
  return &table;
}

bool is_metadata_table(const Table& table) {
  return any_of(metadata_tables(), [&](const Table& known) { return &known == &table; });
}

void require_known_history(const Table& table, Span span) {
  require_known_format(*table.provider, "time travel", span);
  if (table.kind != TableKind::Table || !table.provider->is_v2())
    raise(error::kNoTimeTravel, span, {table.full_name()});
  if (table.columns_changed) raise(error::kOldColumnsUnknown, span, {table.full_name()});
}

}  // namespace sqlexplain
