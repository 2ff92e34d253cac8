#pragma once

#include "parser/token.hpp"

namespace sqlexplain {

/// A token with its text.
struct Lexeme {
  bool is_blank() const { return kind == TokenKind::Space || kind == TokenKind::Comment; }
  bool is_quoted() const { return kind == TokenKind::String || kind == TokenKind::QuotedName; }
  /// Ignores letter case. A string or a backquoted name never matches.
  bool is(std::string_view word) const;
  bool is_any(Names words) const;
  std::string_view unquoted() const { return is_quoted() ? text.substr(1, text.size() - 2) : text; }
  std::uint32_t end() const { return offset + static_cast<std::uint32_t>(text.size()); }
  explicit operator bool() const { return kind != TokenKind::End; }

  TokenKind kind = TokenKind::End;
  std::uint32_t offset = 0;
  std::string_view text;
};

/// The lexer's tokens one at a time, for text that need not parse. They are the same on every
/// release, and a hint is one token. A quote that never closes takes nothing with it, so one stray
/// apostrophe does not hide the rest of a file.
class TokenReader {
 public:
  explicit TokenReader(std::string_view text) : text_(text) {}

  Lexeme next();
  /// Skips spaces and comments.
  Lexeme next_token();
  /// Passes over tokens that come before the next semicolon, quote or comment, but not the last.
  void skip_plain_tokens();
  /// Reads this word or symbol if it is the next token.
  bool accept(std::string_view word);
  /// Reads a dotted name, whose parts may have holes, and gives nothing if there is none.
  std::vector<std::string_view> dotted_name();

 private:
  Lexeme take(TokenKind kind, std::size_t size);
  Lexeme take_to_comment_end();

  std::string_view text_;
  std::size_t offset_ = 0;
  /// How far `skip_plain_tokens` has looked.
  std::size_t searched_ = 0;
  /// The first characters of what the lexer found unclosed. To search again would be quadratic.
  std::string unclosed_;
  bool ends_no_comment_ = false;
};

}  // namespace sqlexplain
