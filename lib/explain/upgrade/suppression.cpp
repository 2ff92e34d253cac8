#include "explain/upgrade/suppression.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "explain/input/scanner.hpp"

namespace sqlexplain {
namespace {

/// Where the comments of the statement before `index` end, and its own begin.
std::size_t boundary_before(const Script& script, std::size_t index) {
  if (index == 0) return 0;
  const std::string_view text = script.document()->text();
  const std::vector<Location>& statements = script.statements();
  const std::size_t end = statements[index - 1].end;
  const std::size_t next = index < statements.size() ? statements[index].begin : text.size();
  const std::string_view gap = text.substr(end, next - end);
  SqlScanner scanner(gap);
  const Lexeme semicolon = scanner.next_token();
  return end + std::min(gap.size(), gap.find('\n', semicolon ? semicolon.offset : gap.size()));
}

void add_codes(std::string_view comment, std::vector<std::string>& codes) {
  std::string_view rest = trim(comment.substr(2));
  for (const std::string_view word : {"sqlexplain:", "ignore "}) {
    if (!rest.starts_with(word)) return;
    rest = trim(rest.substr(word.size()));
  }
  while (true) {
    const std::string_view code =
        rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"));
    codes.emplace_back(code);
    rest = trim(rest.substr(code.size()));
    if (!rest.starts_with(',')) return;
    rest = trim(rest.substr(1));
  }
}

}  // namespace

std::vector<std::string> suppressed_codes(const Script& script, std::size_t statement) {
  const std::size_t begin = boundary_before(script, statement);
  const std::string_view text =
      script.document()->text().substr(begin, boundary_before(script, statement + 1) - begin);
  std::vector<std::string> codes;
  if (text.find("sqlexplain:") == std::string_view::npos) return codes;
  SqlScanner scanner(text);
  while (const Lexeme piece = scanner.next()) {
    if (piece.kind == Lexeme::Kind::Comment) add_codes(piece.text, codes);
  }
  return codes;
}

}  // namespace sqlexplain
