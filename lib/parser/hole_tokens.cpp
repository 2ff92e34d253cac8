#include "parser/hole_tokens.hpp"

#include <algorithm>

#include "base/holes.hpp"
#include "base/text.hpp"

namespace sqlexplain {
namespace {

bool ends_operand(const Token& token) {
  return !token.is_keyword() || token.is(")") || token.is("]") || token.is("END");
}

/// In `PARTITION (a = 1, b = `, the tokens so far end before a value.
bool awaits_partition_value(const std::vector<Token>& before) {
  if (!before.back().is("=")) return false;
  // A long chain of `a = ${x} AND …` would otherwise be walked once for each hole.
  constexpr std::size_t kLongestSpec = 1000;
  std::size_t at = before.size() - 1;
  while (at > 0 && before.size() - at < kLongestSpec &&
         (!before[at].is_keyword() || before[at].name || before[at].is("=") || before[at].is(",")))
    --at;
  return at > 0 && before[at].is("(") && before[at - 1].is("PARTITION");
}

/// `WHERE TRUE` and `WHERE 1 = 1` are there to have more conditions appended, or none.
bool awaits_conditions(const std::vector<Token>& before, std::string_view text) {
  const auto ends_with = [&](Names words) {
    return before.size() >= words.size() &&
           std::equal(words.begin(), words.end(), before.end() - std::ssize(words),
                      [&](std::string_view word, const Token& token) {
                        return equals_ignoring_case(
                            text.substr(token.begin, token.end - token.begin), word);
                      });
  };
  return ends_with({"WHERE", "TRUE"}) || ends_with({"WHERE", "1", "=", "1"});
}

/// There a word such as `history` names a table or a column, and a hole would pass for its alias.
bool is_inside_query(const std::vector<Token>& before) {
  return !before[0].is("GRANT") && !before[0].is("REVOKE") &&
         any_of(before, [](const Token& token) {
           return token.is("SELECT") || token.is("FROM") || token.is("INTO") || token.is("UPDATE");
         });
}

/// `rest` is the text after the hole.
TokenKind kind_of_hole(const std::vector<Token>& before, std::string_view text,
                       std::string_view rest) {
  if (before.empty()) return TokenKind::Stray;
  const Token& last = before.back();
  if (rest.starts_with('.')) return TokenKind::Word;
  // These words of Delta and Databricks are no keywords, but a name or a number must follow.
  const std::string word = to_upper(text.substr(last.begin, last.end - last.begin));
  if (word == "RETAIN") return TokenKind::Integer;
  if (contains(Names{"CATALOG", "CLONE", "DETAIL", "HISTORY", "MASK", "RESTORE", "VOLUME"}, word) &&
      !is_inside_query(before))
    return TokenKind::Word;
  const bool signs_interval =
      before.size() > 1 && last.is("-") && before[before.size() - 2].is("INTERVAL");
  if (last.is("INTERVAL") || signs_interval || last.is("OF") || awaits_partition_value(before))
    return TokenKind::Integer;
  return ends_operand(last) ? TokenKind::Stray : TokenKind::Word;
}

}  // namespace

std::vector<Token> with_holes_as_tokens(const std::vector<Token>& tokens, std::string_view text) {
  std::vector<Token> joined;
  std::size_t taken = 0;
  for (const Token& token : tokens) {
    if (token.begin < taken) continue;
    const std::size_t end = end_of_word(text, token.begin);
    const std::string_view word = text.substr(token.begin, end - token.begin);
    if (!has_hole(word)) {
      joined.push_back(token);
      continue;
    }
    taken = end;
    if (is_hole(word) && awaits_conditions(joined, text)) continue;
    const TokenKind kind =
        is_hole(word) ? kind_of_hole(joined, text, text.substr(end)) : TokenKind::Word;
    const bool is_name = kind == TokenKind::Word;
    // Spark takes `FROM t WHERE (a)` for an alias with a column, but a hole there is a condition.
    if (joined.size() > 1 && joined.back().is("(")) {
      Token& keyword = joined[joined.size() - 2];
      if (keyword.is("WHERE") || keyword.is("HAVING")) keyword.name = keyword.strict_name = false;
    }
    joined.push_back({kind, is_name, is_name, token.begin, static_cast<std::uint32_t>(end)});
  }
  return joined;
}

}  // namespace sqlexplain
