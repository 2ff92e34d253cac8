#include "diagnostics/command_errors.hpp"
#include "session/commands/commands.hpp"
#include "types/collation.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kIndeterminateColumn{"INDETERMINATE_COLLATION_IN_SCHEMA",
                                         "the column {0} is made of strings with different "
                                         "collations; say with COLLATE which one holds"};
constexpr ErrorKind kCollatedMapKey{"UNSUPPORTED_FEATURE.COLLATIONS_IN_MAP_KEYS",
                                    "the keys of the map in {0} cannot have a collation"};

Type default_string_in(Names table, const Analysis& parsed) {
  const Catalog& catalog = parsed.catalog;
  const TableRef found = catalog.look_up(table, catalog.current_database(), parsed.dialect);
  return found ? found->default_string : kString;
}

}  // namespace

Type default_string_of(const Analysis& parsed) {
  if (const auto* view = std::get_if<CreateView>(&parsed.statement)) {
    if (view->must_exist) return default_string_in(view->name, parsed);
    if (view->default_string) return view->default_string;
  } else if (const auto* table = std::get_if<CreateTable>(&parsed.statement)) {
    // The columns of a query keep their types.
    if (table->default_string && table->query == nullptr) return table->default_string;
  } else if (const auto* alter = std::get_if<AlterColumns>(&parsed.statement)) {
    if (alter->change != ColumnChange::Alter) return default_string_in(alter->name, parsed);
  }
  return kString;
}

void require_storable_collations(const Table& table, const Dialect& dialect) {
  const std::size_t data_count = table.columns.size() - table.partition_count;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const Column& column = table.columns[i];
    if (is_indeterminate(column.type)) raise(kIndeterminateColumn, {}, {column.name});
    if (table.kind != TableKind::Table || !column.type.is_collated()) continue;
    if (table.provider->is_v2() && !dialect.on_databricks())
      raise(error::kUnsupported, {}, {"a collation in a table of this format"});
    if (has_collated_map_key(column.type)) raise(kCollatedMapKey, {}, {column.name});
    if (i >= data_count) raise(error::kBadPartitionType, {}, {column.name, "collated"});
  }
}

}  // namespace sqlexplain
