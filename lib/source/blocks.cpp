#include "source/blocks.hpp"

#include "parser/token_reader.hpp"

namespace sqlexplain {

bool opens_block(std::string_view statement) {
  TokenReader words(statement);
  if (!words.next_token().is("BEGIN")) return words.accept(":") && words.accept("BEGIN");
  return !words.accept("TRANSACTION") && words.next_token();
}

// Neither word is reserved, so each counts only where a statement can start.
std::size_t end_of_block(std::string_view text) {
  TokenReader words(text);
  if (TokenReader empty(text); empty.accept("BEGIN")) {
    if (const Lexeme end = empty.next_token(); end.is("END")) return end.end();
  }
  int depth = 0;
  Lexeme previous;
  for (Lexeme word = words.next_token(); word; previous = word, word = words.next_token()) {
    const Lexeme following =
        word.is_any({"BEGIN", "END"}) ? TokenReader(words).next_token() : Lexeme();
    if (word.is("BEGIN") &&
        !previous.is_any({".", ",", "(", "AS", "SELECT", "BY", "WHERE", "AND", "OR"}) &&
        (following.kind == TokenKind::Word || following.is("$") || !previous) &&
        !following.is_any({"FROM", "AS", "END", "ELSE", "THEN"})) {
      ++depth;
    } else if (word.is("END") && previous.is(";") &&
               !following.is_any({"IF", "WHILE", "LOOP", "REPEAT", "FOR", "CASE"}) &&
               --depth == 0) {
      return word.end();
    }
  }
  return 0;
}

}  // namespace sqlexplain
