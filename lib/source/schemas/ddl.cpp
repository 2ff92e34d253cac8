// What SHOW CREATE TABLE prints, where Spark would not read it back.

#include <algorithm>

#include "base/words.hpp"
#include "source/schemas/ddl_tokens.hpp"
#include "source/schemas/readers.hpp"
#include "source/schemas/rows.hpp"
#include "source/schemas/type_names.hpp"

namespace sqlexplain::schemas {
namespace {

constexpr std::string_view kResultHeading = "createtab_stmt";

bool is_boxed(List<std::string_view> lines) {
  return any_of(lines, is_border) && any_of(lines, [](std::string_view line) {
           return line.starts_with('|') && line.find(kResultHeading) != line.npos;
         });
}

/// Takes away beeline's box, and the lines outside it.
std::string unboxed(List<std::string_view> lines) {
  std::string text;
  bool in_cell = false;
  for (std::string_view line : lines) {
    line = trim(line);
    if (!in_cell && line.starts_with('|')) {
      line.remove_prefix(1);
      in_cell = true;
    }
    const bool is_content = in_cell && line.find(kResultHeading) == line.npos;
    in_cell = in_cell && !line.ends_with('|');
    if (is_content) text += line.substr(0, line.size() - (in_cell ? 0 : 1));
    text += '\n';
  }
  return text;
}

/// The output of several SHOW CREATE TABLE has no semicolons.
bool starts_next_result(Tokens statement, const Lexeme& token, std::string_view text) {
  return token.is("CREATE") && !statement.empty() && statement[0].is("CREATE") &&
         text.substr(0, token.offset).find('\n', statement.back().end()) != text.npos;
}

/// Hive 2 quotes a view's whole name too.
std::optional<std::string> renamed_view(Tokens statement) {
  if (!accept(statement, {"CREATE", "VIEW"}) || statement.size() < 2 ||
      statement[0].kind != TokenKind::QuotedName || statement[1].is("."))
    return std::nullopt;
  const std::vector<std::string_view> parts = words_of(statement[0].unquoted(), '.');
  if (parts.size() != 2) return std::nullopt;
  return formatted("CREATE VIEW `{}`.`{}` {}", parts[0], parts[1], text_of(statement.drop(1)));
}

/// A schema file serves releases without collations too, so such a column's type is left unknown.
std::optional<std::string> without_collations(Tokens statement) {
  const auto is_open = [](const Lexeme& token) { return token.is("("); };
  const Tokens head = statement.take(std::ranges::find_if(statement, is_open) - statement.begin());
  const auto has = [](Tokens tokens, std::string_view word) {
    return any_of(tokens, [&](const Lexeme& token) { return token.is(word); });
  };
  if (!statement[0].is("CREATE") || !has(head, "TABLE") || has(head, "AS")) return std::nullopt;
  std::string text(text_of(statement));
  // Blanks keep the rest in its place.
  const auto overwrite = [&](Tokens tokens, std::string_view word) {
    const std::size_t size = text_of(tokens).size();
    text.replace(tokens[0].offset - statement[0].offset, size, formatted("{:{}}", word, size));
  };
  Tokens rest = statement.drop(head.size());
  for (const Tokens column : take_list(rest)) {
    const Tokens type = type_tokens(column);
    if (has(type, "COLLATE") && spark_type(text_of(type)) == kUnknownType)
      overwrite(type, kUnknownType);
  }
  for (; !rest.empty(); rest = rest.drop(1)) {
    if (Tokens next = rest; accept(next, {"DEFAULT", "COLLATION", "UTF8_BINARY"}))
      overwrite(rest.take(3), "");
  }
  return text;
}

std::string rewritten(std::string_view text) {
  std::string result;
  std::size_t copied = 0;
  std::vector<Lexeme> statement;
  const bool may_have_collations = to_lower(text).find("collat") != std::string::npos;
  TokenReader reader(text);
  for (bool goes_on = true; goes_on;) {
    const Lexeme token = reader.next_token();
    goes_on = static_cast<bool>(token);
    const bool lacks_semicolon = starts_next_result(statement, token, text);
    if (!statement.empty() && (!goes_on || token.is(";") || lacks_semicolon)) {
      const std::string_view written = text_of(statement);
      std::optional<std::string> own = rewritten_hive_table(statement);
      if (!own) own = renamed_view(statement);
      if (!own && may_have_collations) own = without_collations(statement);
      const std::string_view kept = own ? *own : written;
      const auto lost_lines = std::count(written.begin(), written.end(), '\n') -
                              std::count(kept.begin(), kept.end(), '\n');
      result.append(text, copied, statement[0].offset - copied).append(kept);
      result.append(lacks_semicolon ? ";" : "").append(std::max<long>(lost_lines, 0), '\n');
      copied = statement.back().end();
      statement.clear();
    }
    if (!token.is(";")) statement.push_back(token);
  }
  return result.append(text.substr(copied));
}

}  // namespace

bool starts_like_ddl(std::string_view text) {
  TokenReader words(text);
  if (!words.accept("CREATE")) return is_boxed(lines_of(text));
  words.accept("EXTERNAL");
  if (!words.accept("TABLE")) return words.accept("VIEW") || words.accept("OR");
  if (words.accept("IF") && words.accept("NOT")) words.accept("EXISTS");
  return !words.dotted_name().empty() && words.accept("(");
}

std::string spark_ddl(std::string_view text) {
  const std::vector<std::string_view> lines = lines_of(text);
  return is_boxed(lines) ? rewritten(unboxed(lines)) : rewritten(text);
}

}  // namespace sqlexplain::schemas
