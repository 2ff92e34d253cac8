#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sqlexplain {

/// A coarse piece of SQL text: enough to tell code from strings and comments.
struct Lexeme {
  enum class Kind : std::uint8_t { End, Space, Comment, String, Backquoted, Word, Other };

  bool is_blank() const { return kind == Kind::Space || kind == Kind::Comment; }
  /// Ignores letter case. A string or a backquoted name never matches.
  bool is(std::string_view word) const;
  /// A string or a name without its quotes.
  std::string_view unquoted() const;
  explicit operator bool() const { return kind != Kind::End; }

  Kind kind = Kind::End;
  std::uint32_t offset = 0;
  std::string_view text;
};

/// Reads text that need not be valid SQL, in linear time. A quote that never closes is `Other`, and
/// so is a hint, or a comment that the parser has to judge.
class SqlScanner {
 public:
  explicit SqlScanner(std::string_view text) : text_(text) {}

  Lexeme next();
  /// Skips spaces and comments.
  Lexeme next_token();
  /// Reads this word or symbol if it is the next token.
  bool accept(std::string_view word);
  /// Reads a dotted name, and gives nothing if there is none.
  std::vector<std::string_view> dotted_name();

 private:
  Lexeme take(Lexeme::Kind kind, std::size_t end);
  Lexeme quoted(char quote);
  Lexeme block_comment();

  std::string_view text_;
  std::size_t offset_ = 0;
  // Each search that reached the end of the text is not tried again.
  std::uint8_t unclosed_quotes_ = 0;
  bool nesting_unclosed_ = false;
  bool comment_unclosed_ = false;
};

/// ASCII letters, digits, underscores, and every byte of a character outside ASCII.
inline bool is_word_byte(char c) {
  return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9') || c == '_' ||
         (c & 0x80) != 0;
}

}  // namespace sqlexplain
