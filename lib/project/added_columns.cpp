#include "project/added_columns.hpp"

#include <utility>

#include "base/text.hpp"
#include "dialect/settings.hpp"
#include "parser/token_reader.hpp"

namespace sqlexplain {

bool only_appends_columns(const Script& script) {
  return all_of(script.statements, [](const WrittenStatement& statement) {
    TokenReader words(statement.text);
    if (!words.accept("ALTER")) return true;
    if (!words.accept("TABLE") || words.dotted_name().empty() || !words.accept("ADD") ||
        !words.next_token().is_any({"COLUMN", "COLUMNS"}))
      return false;
    // A dot may lead to a field of a struct.
    while (const Lexeme word = words.next_token()) {
      if (word.is_any({"FIRST", "AFTER", "."})) return false;
    }
    return true;
  });
}

void AddedColumns::note(const Table& before, const Table& after, const Dialect& dialect) {
  const auto [entry, is_first] = tables_.try_emplace(before.full_name());
  Table& table = entry->second.table;
  if (is_first) {
    table = before;
    table.memory = std::make_shared<Arena>();
    for (Column& column : table.columns) column.type = keep_type(*table.memory, column.type);
  }
  for (Column column : after.data_columns().drop(before.data_columns().size())) {
    const bool is_exact = dialect.enabled(setting::kCaseSensitive);
    if (!entry->second.names.insert(is_exact ? column.name : to_lower(column.name)).second)
      continue;
    column.type = keep_type(*table.memory, column.type);
    table.columns.insert(table.columns.end() - table.partition_count, std::move(column));
  }
}

std::vector<Table> AddedColumns::take() {
  std::vector<Table> tables;
  for (auto& [name, growth] : std::exchange(tables_, {})) tables.push_back(std::move(growth.table));
  return tables;
}

}  // namespace sqlexplain
