#include "session/newest_syntax.hpp"

#include "base/words.hpp"
#include "parser/token_reader.hpp"

namespace sqlexplain {
namespace {

struct NewSyntax {
  /// Tokens that follow each other. `_` stands for any one.
  std::string_view phrase;
  Behavior present;
  std::string_view name;
};

// clang-format off
constexpr NewSyntax kRows[] = {
    {"changes from", {since(v4_2)}, "reading a table's CHANGES"},
    {"cursor for", {since(v4_2)}, "a cursor"},
    {"with metrics", {since(v4_2)}, "a metric view"},
    {"$ $", {since(v4_2)}, "a string between dollar signs"},
    {"identified by", {since(v4_2)}, "a named stream"},
    {"replace on", {since(v4_2)}, "INSERT with REPLACE ON"},
    {"replace using", {since(v4_2)}, "INSERT with REPLACE USING"},
    {"by name replace", {since(v4_2)}, "INSERT with BY NAME and REPLACE"},
    {"insert with schema", {since(v4_2)}, "INSERT WITH SCHEMA EVOLUTION"},
    {"nearest", {since(v4_2)}, "a NEAREST join"},
    {"set path", {since(v4_2)}, "SET PATH"},
    {"show collations", {since(v4_2)}, "SHOW COLLATIONS"},
    {"with local time", {since(v4_2)}, "TIMESTAMP WITH LOCAL TIME ZONE"},
    {"char ( _ ) collate", {since(v4_2)}, "a collation for CHAR"},
    {"varchar ( _ ) collate", {since(v4_2)}, "a collation for VARCHAR"},
    {"tablesample system", {since(v4_2)}, "a method of TABLESAMPLE"},
    {"tablesample bernoulli", {since(v4_2)}, "a method of TABLESAMPLE"},
    {"|> drop _ .", {since(v4_2)}, "a field in |> DROP"},
    {"|> select", {since(v4_2)}, "GROUP BY after |> SELECT"},
    {"| select", {since(v4_2)}, "a pipe of one character"},
    {"| where", {since(v4_2)}, "a pipe of one character"},
    {"| extend", {since(v4_2)}, "a pipe of one character"},
    {"| aggregate", {since(v4_2)}, "a pipe of one character"},
    {"| order", {since(v4_2)}, "a pipe of one character"},
    {"| limit", {since(v4_2)}, "a pipe of one character"},
    {"current_database", {since(v4_2)}, "CURRENT_DATABASE without parentheses"},
    {"current_path", {since(v4_2)}, "CURRENT_PATH"},
    {"current_schema", {since(v4_2)}, "CURRENT_SCHEMA without parentheses"},
    {"localtime", {since(v4_3)}, "LOCALTIME"},
    {"match_condition", {since(v4_3)}, "an ASOF join"},
    {"auto cdc", {since(v4_3)}, "AUTO CDC"},
    {"bin by", {since(v4_3)}, "BIN BY"},
    {"comment on column", {since(v4_3)}, "COMMENT ON COLUMN"},
    {"comment on table _ column", {since(v4_3)}, "COMMENT ON COLUMN"},
    {"json_table (", {since(v4_3)}, "JSON_TABLE"},
    {"unnest (", {since(v4_3)}, "UNNEST"},
    {"@", {since(v4_3)}, "time travel with @"},
    {") replace where", {since(v4_3)}, "INSERT with a column list and REPLACE WHERE"},
};
// clang-format on

bool has_phrase(List<Lexeme> tokens, Names words) {
  for (; tokens.size() >= words.size(); tokens = tokens.drop(1)) {
    std::size_t next = 0;
    const auto matches = [&](std::string_view word) {
      return tokens[next++].is(word) || word == "_";
    };
    if (all_of(words, matches)) return true;
  }
  return false;
}

}  // namespace

std::string_view unmodelled_syntax_in(std::string_view sql, const Dialect& dialect) {
  std::vector<Lexeme> tokens;
  for (const NewSyntax& row : kRows) {
    if (!dialect.has(row.present)) continue;
    if (tokens.empty()) {
      TokenReader reader(sql);
      while (const Lexeme token = reader.next_token()) tokens.push_back(token);
    }
    if (has_phrase(tokens, words_of(row.phrase))) return row.name;
  }
  return {};
}

}  // namespace sqlexplain
