#include "project/schema_statements.hpp"

#include <utility>

#include "parser/token_reader.hpp"
#include "session/signatures.hpp"
#include "source/files.hpp"

namespace sqlexplain {
namespace {

/// As long as UNKNOWN, so that positions stay.
constexpr std::string_view kStandInType = "STRING ";

/// Replaces the type of each column that is UNKNOWN, and gives the names of those columns.
std::vector<std::string> replace_unknown_types(std::string_view written, std::string& text) {
  std::vector<std::string> columns;
  TokenReader reader(written);
  Lexeme before_name;
  Lexeme name;
  for (Lexeme token = reader.next_token(); token; token = reader.next_token()) {
    if (token.is("UNKNOWN") && before_name.is_any({"(", ","})) {
      columns.push_back(to_lower(name.unquoted()));
      text.replace(token.offset, token.text.size(), kStandInType);
    }
    before_name = std::exchange(name, token);
  }
  return columns;
}

}  // namespace

AnalysisPtr run_in_schema(const WrittenStatement& statement, Session& session) {
  if (TokenReader words(statement.text); words.accept("DECLARE") && words.accept("FUNCTION")) {
    try {
      session.catalog.put(declared_function(statement.text.substr(words.next().offset)));
    } catch (const UsageError& failure) {
      throw UsageError(formatted("{}: {}", statement.place.label(), failure.what()));
    }
    return nullptr;
  }
  std::string text(statement.text);
  const std::vector<std::string> unknown = replace_unknown_types(statement.text, text);
  if (unknown.empty()) return session.run(statement);
  WrittenStatement typed = statement;
  typed.text = text;
  AnalysisPtr analysis = session.run(typed);
  for (const TableRef& made : session.catalog.tables_since(analysis->catalog)) {
    if (made->opaque) continue;
    Table table = *made;
    table.opaque = true;
    table.outline = Outline::AllColumns;
    table.rests_on = {table.full_name()};
    for (Column& column : table.columns) {
      column.assumed = contains(unknown, to_lower(column.name));
      if (column.assumed) column.type = {};
    }
    session.catalog.put(std::move(table));
  }
  return analysis;
}

}  // namespace sqlexplain
