#include "explain/input/scanner.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sqlexplain {
namespace {

using enum Lexeme::Kind;

constexpr std::size_t kNowhere = std::string_view::npos;

bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/// A hint opens none, not even inside a comment.
bool opens_comment(std::string_view text) {
  return text.starts_with("/*") && !text.starts_with("/*+");
}

std::size_t end_of_nested_comment(std::string_view text, std::size_t begin) {
  int depth = 0;
  for (std::size_t i = begin; i + 1 < text.size(); ++i) {
    if (opens_comment(text.substr(i))) {
      ++depth;
      ++i;
    } else if (text[i] == '*' && text[i + 1] == '/') {
      if (--depth == 0) return i + 2;
      ++i;
    }
  }
  return kNowhere;
}

}  // namespace

bool Lexeme::is(std::string_view word) const {
  return text.size() == word.size() && equals_ignoring_case(text, word);
}

std::string_view Lexeme::unquoted() const {
  return kind == String || kind == Backquoted ? text.substr(1, text.size() - 2) : text;
}

Lexeme SqlScanner::next() {
  const char* bytes = text_.data();
  const std::size_t size = text_.size();
  if (offset_ == size) return take(End, size);
  const char first = bytes[offset_];
  std::size_t end = offset_ + 1;
  if (is_word_byte(first)) {
    while (end < size && is_word_byte(bytes[end])) ++end;
    return take(Word, end);
  }
  if (is_space(first)) {
    while (end < size && is_space(bytes[end])) ++end;
    return take(Space, end);
  }
  if (first == '\'' || first == '"' || first == '`') return quoted(first);
  const char second = end < size ? bytes[end] : ' ';
  if (first == '-' && second == '-') {
    return take(Comment, std::min(text_.find_first_of("\r\n", end), size));
  }
  return first == '/' && second == '*' ? block_comment() : take(Other, end);
}

Lexeme SqlScanner::next_token() {
  Lexeme lexeme = next();
  while (lexeme.is_blank()) lexeme = next();
  return lexeme;
}

bool SqlScanner::accept(std::string_view word) {
  const std::size_t start = offset_;
  if (next_token().is(word)) return true;
  offset_ = start;
  return false;
}

std::vector<std::string_view> SqlScanner::dotted_name() {
  std::vector<std::string_view> parts;
  do {
    const Lexeme part = next_token();
    if (part.kind != Word && part.kind != Backquoted) return {};
    parts.push_back(part.unquoted());
  } while (accept("."));
  return parts;
}

Lexeme SqlScanner::take(Lexeme::Kind kind, std::size_t end) {
  const Lexeme lexeme{
      kind, static_cast<std::uint32_t>(offset_), {text_.data() + offset_, end - offset_}};
  offset_ = end;
  return lexeme;
}

Lexeme SqlScanner::quoted(char quote) {
  const std::uint8_t bit = quote == '`' ? 1 : quote == '"' ? 2 : 4;
  for (std::size_t i = offset_ + 1; (unclosed_quotes_ & bit) == 0 && i < text_.size(); ++i) {
    if (text_[i] == quote) return take(quote == '`' ? Backquoted : String, i + 1);
    if (text_[i] == '\\' && quote != '`') ++i;
  }
  unclosed_quotes_ |= bit;
  return take(Other, offset_ + 1);
}

Lexeme SqlScanner::block_comment() {
  const std::size_t close = comment_unclosed_ ? kNowhere : text_.find("*/", offset_ + 2);
  comment_unclosed_ = close == kNowhere;
  if (comment_unclosed_) return take(Other, offset_ + 2);
  if (text_[offset_ + 2] == '+') return take(Other, close + 2);
  // In `/*/`, the star opens a comment before it can close one.
  if (text_.substr(0, close + 1).find("/*", offset_ + 2) == kNowhere)
    return take(Comment, close + 2);
  const std::size_t end = nesting_unclosed_ ? kNowhere : end_of_nested_comment(text_, offset_);
  nesting_unclosed_ = end == kNowhere;
  return nesting_unclosed_ ? take(Other, close + 2) : take(Comment, end);
}

}  // namespace sqlexplain
