#include "project/script_run.hpp"

#include <algorithm>

#include "parser/token_reader.hpp"

namespace sqlexplain {
namespace {

/// This bounds what is set up in vain if query after query has an effect.
constexpr std::size_t kMostSharedQueries = 512;

/// Such a statement cannot change a setting or a variable of the script.
bool is_query(const WrittenStatement& statement) {
  const Lexeme first = TokenReader(statement.text).next_token();
  return statement.kind == WrittenStatement::Kind::Sql && statement.effects.empty() &&
         (first.is("(") || first.is_any({"SELECT", "WITH", "INSERT", "FROM", "VALUES", "MERGE"}));
}

}  // namespace

std::size_t leading_queries(List<WrittenStatement> statements) {
  std::size_t count = 0;
  std::size_t bytes = 0;
  for (; count < std::min(statements.size(), kMostSharedQueries) && is_query(statements[count]);
       ++count)
    bytes += statements[count].text.size();
  return count > 1 && bytes >= kLeastSharedBytes ? count : 0;
}

bool are_untouched(const Sessions& after, const Sessions& before) {
  return std::ranges::equal(after, before, [](const Session& one, const Session& other) {
    return one.catalog == other.catalog && one.is_in_doubt == other.is_in_doubt &&
           one.filled_locations == other.filled_locations &&
           one.unknown_variables == other.unknown_variables;
  });
}

}  // namespace sqlexplain
