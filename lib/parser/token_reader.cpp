#include "parser/token_reader.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "base/ascii.hpp"
#include "base/holes.hpp"
#include "base/text.hpp"

namespace sqlexplain {

bool Lexeme::is(std::string_view word) const { return equals_ignoring_case(text, word); }

bool Lexeme::is_any(Names words) const {
  return any_of(words, [&](std::string_view word) { return is(word); });
}

Lexeme TokenReader::next() {
  // Its lexer cuts text as `spark-sql` does: comments nest, and a backslash escapes in any string.
  static const Dialect kSplitter;
  const std::string_view rest = text_.substr(offset_);
  if (rest.empty()) return take(TokenKind::End, 0);
  if (rest.starts_with("/*+")) return take_to_comment_end();
  if (!contains(unclosed_, rest[0])) {
    const Token token = first_token(rest, kSplitter);
    if (token.kind != TokenKind::Unclosed) return take(token.kind, token.end);
    unclosed_ += rest[0];
  }
  if (!rest.starts_with("/*")) return take(TokenKind::Stray, 1);
  Lexeme comment = take_to_comment_end();
  if (comment.text.size() > 2 && comment.text.find("/*", 2) == rest.npos)
    comment.kind = TokenKind::Comment;
  return comment;
}

Lexeme TokenReader::next_token() {
  Lexeme lexeme = next();
  while (lexeme.is_blank()) lexeme = next();
  return lexeme;
}

void TokenReader::skip_plain_tokens() {
  static constexpr auto kMayMatter = [] {
    std::array<bool, UCHAR_MAX + 1> table{};
    for (const unsigned char c : std::string_view(";'\"`-/")) table[c] = true;
    return table;
  }();
  const auto may_matter = [](unsigned char c) { return kMayMatter[c]; };
  // Without this, a long run of tokens with no space would be searched once for each.
  if (offset_ < searched_) return;
  const auto start = text_.begin() + static_cast<std::ptrdiff_t>(offset_);
  auto stop = std::find_if(start, text_.end(), may_matter);
  searched_ = static_cast<std::size_t>(stop - text_.begin());
  // A token starts after each space here.
  while (stop != start && is_blank(stop[-1])) --stop;
  while (stop != start && stop[-1] != ' ' && stop[-1] != '\n') --stop;
  offset_ = static_cast<std::size_t>(stop - text_.begin());
}

bool TokenReader::accept(std::string_view word) {
  const std::size_t start = offset_;
  if (next_token().is(word)) return true;
  offset_ = start;
  return false;
}

std::vector<std::string_view> TokenReader::dotted_name() {
  std::vector<std::string_view> parts;
  do {
    const Lexeme part = next_token();
    const std::size_t end = end_of_word(text_, part.offset);
    if (end == part.offset ? part.kind != TokenKind::QuotedName
                           : part.kind != TokenKind::Word && part.text != "$") {
      return {};
    }
    offset_ = std::max(offset_, end);
    parts.push_back(part.is_quoted() ? part.unquoted()
                                     : text_.substr(part.offset, end - part.offset));
  } while (accept("."));
  return parts;
}

Lexeme TokenReader::take(TokenKind kind, std::size_t size) {
  offset_ += size;
  return {kind, static_cast<std::uint32_t>(offset_ - size), text_.substr(offset_ - size, size)};
}

/// A hint, or a comment whose nesting the parser has to judge.
Lexeme TokenReader::take_to_comment_end() {
  if (!ends_no_comment_) {
    const std::size_t close = text_.find("*/", offset_ + 2);
    if (close != text_.npos) return take(TokenKind::Stray, close + 2 - offset_);
  }
  ends_no_comment_ = true;
  return take(TokenKind::Stray, 2);
}

}  // namespace sqlexplain
