#include <algorithm>

#include "catalog/unknown_format.hpp"
#include "diagnostics/command_errors.hpp"
#include "diagnostics/table_errors.hpp"
#include "session/commands/commands.hpp"
#include "session/commands/formats.hpp"
#include "session/commands/table_design.hpp"

namespace sqlexplain {
namespace {

bool differs_only_in_collation(Type one, Type other) {
  if (one.is_string() || !one.is_nested())
    return one == other || (one.is_string() && other.is_string());
  return (one.is_collated() || other.is_collated()) && one.kind() == other.kind() &&
         std::ranges::equal(
             one.fields(), other.fields(), [](const Field& left, const Field& right) {
               return left == right ||
                      (left.name == right.name && differs_only_in_collation(left.type, right.type));
             });
}

/// A copy of a Hive or file table whose columns are added or get a type. `alter_fields` does the
/// rest.
class Alteration {
 public:
  Alteration(const Table& original, const Command& command)
      : table(with_own_memory(original)), command_(command) {}

  void add(const ColumnDefinition& column) {
    // The declared form of a table may be the one after this very command.
    if (table.declared && find(column) != table.columns.end()) return;
    if (!column.nullable)
      raise(error::kNeedsTransactionalTable, column.span, {"adding a NOT NULL column"});
    if (table.provider == &provider::kText)
      raise(error::kTableRefusesCommand, {}, {"ADD COLUMNS", table.full_name(), "is a text table"});
    table.columns.insert(table.columns.end() - table.partition_count,
                         stored_column(column, table, tree()));
  }

  void retype(const ColumnDefinition& column) {
    const auto changed = require(column);
    if (table.columns.end() - changed <= table.partition_count) {
      raise(error::kTableRefusesCommand, column.span,
            {"CHANGE COLUMN", column.name, "is a partition column"});
    }
    const Type type = stored_column(column, table, tree()).type;
    if (column.type == kString && changed->type.is_string()) return;
    if (!table.provider->can(Ability::ChangesColumns) &&
        !differs_only_in_collation(type, changed->type) && !tree().same_type(type, changed->type)) {
      raise(error::kColumnTypeIsFixed, column.span,
            {column.name, table.provider->is_hive() ? "Hive" : table.format});
    }
    changed->type = type;
  }

  Table table;

 private:
  const Tree& tree() const { return command_.analysis.tree; }

  std::vector<Column>::iterator find(const ColumnDefinition& wanted) {
    return find_column(table.columns, wanted.name, command_.dialect);
  }

  std::vector<Column>::iterator require(const ColumnDefinition& wanted) {
    const auto found = find(wanted);
    if (found == table.columns.end())
      raise(error::kNoSuchTableColumn, wanted.span, {table.full_name(), wanted.name});
    return found;
  }

  const Command& command_;
};

}  // namespace

void alter_columns(const AlterColumns& alter, const Command& command) {
  const Table& original = command.require(alter.name);
  if (original.kind != TableKind::Table)
    raise(error::kWrongObjectKind, {}, {original.full_name(), "view", "table"});
  if (alter.change != ColumnChange::Add)
    require_known_format(*original.provider, "a change of columns");
  if (alters_fields(alter, original)) return alter_fields(alter, original, command);
  if (alter.change != ColumnChange::Add && alter.change != ColumnChange::Alter)
    raise(error::kNeedsTransactionalTable, {}, {"dropping, renaming or replacing columns"});
  for (const ColumnDefinition& column : alter.columns)
    check_column_value(column, column.type, original, command);
  const auto is_there = [&](const ColumnDefinition& added) {
    return any_of(original.columns,
                  [&](const Column& column) { return column.name == added.name; });
  };
  if (alter.change == ColumnChange::Add && original.declared && all_of(alter.columns, is_there))
    return;
  Alteration altered(original, command);
  for (const ColumnDefinition& column : alter.columns)
    alter.change == ColumnChange::Add ? altered.add(column) : altered.retype(column);
  require_storable_columns(altered.table, command.analysis.tree);
  command.catalog.put(std::move(altered.table));
}

void rename_table(const RenameTable& rename, const Command& command) {
  const Table& original = command.require(rename.name);
  const QualifiedName wanted =
      qualified_name(rename.new_name, original.namespace_name(), command.dialect);
  if (wanted.database != original.database)
    raise(error::kRenameAcrossDatabases, {}, {original.full_name()});
  if (original.catalog == kSessionCatalog) require_storable_name(wanted.name);

  Table renamed = original;
  renamed.name = wanted.name;
  renamed.declared = false;
  const TableRef existing = command.catalog.table(renamed.full_name());
  if (existing && !existing->declared) raise(error::kObjectExists, {}, {renamed.full_name()});
  command.catalog.drop(original);
  command.catalog.put(std::move(renamed));
}

void drop_table_or_view(const Drop& drop, const Command& command) {
  const TableRef found = command.find(drop.name);
  if (!found && drop.if_exists) return;
  const Table& table = found ? *found : command.require(drop.name);
  const bool is_view = table.kind == TableKind::View;
  if (!table.catalog.empty() && is_view != (drop.kind == ObjectKind::View)) {
    raise(error::kWrongObjectKind, {},
          {table.full_name(), is_view ? "view" : "table", is_view ? "table" : "view"});
  }
  command.catalog.drop(table);
}

}  // namespace sqlexplain
