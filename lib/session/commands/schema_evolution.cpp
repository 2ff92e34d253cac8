#include "rules/resolution/support/row_changes.hpp"
#include "session/commands/commands.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

void take_columns(const TableName& name, Exprs columns, const Command& command) {
  // INSERT OVERWRITE DIRECTORY and DESCRIBE QUERY have no table.
  if (name.catalog.empty()) return;
  const Tree& tree = command.analysis.tree;
  const TableRef old = command.find({name.catalog, name.database, name.name});
  if (!old || !old->provider->is_v2()) return;
  const auto is_kept = [&](std::size_t i) {
    return i < old->columns.size() &&
           tree.same_type(tree.without_char_types(old->columns[i].type), columns[i]->type);
  };
  std::size_t kept = 0;
  while (kept < columns.size() && is_kept(kept)) ++kept;
  if (kept == columns.size()) return;

  Table table = *old;
  table.memory = std::make_shared<Arena>();
  table.columns.resize(columns.size());
  for (std::size_t i = 0; i < columns.size(); ++i) {
    Column& column = table.columns[i];
    if (i >= old->columns.size()) column.name = name_of(columns[i]);
    column.type = keep_type(*table.memory, is_kept(i) ? column.type : columns[i]->type);
  }
  command.catalog.put(std::move(table));
}

}  // namespace

void evolve_schemas(const Command& command) {
  for_each(command.analysis.analyzed, kAny<Write, ChangeRows>, [&](PlanRef plan) {
    if (const auto* write = plan->as<Write>()) {
      take_columns(write->table, write->columns.value, command);
    } else if (const auto* change = plan->as<ChangeRows>()) {
      if (const Relation* table = changed_table(*change))
        take_columns(table->name, change->columns.value, command);
    }
  });
}

}  // namespace sqlexplain
