#include "source/parameter_markers.hpp"

#include "base/ascii.hpp"
#include "parser/token_reader.hpp"

namespace sqlexplain {

std::vector<ParameterMarker> parameter_markers(std::string_view sql) {
  std::vector<ParameterMarker> markers;
  TokenReader reader(sql);
  for (Lexeme token, previous; (token = reader.next()); previous = token) {
    const bool follows_operand =
        previous && (is_word_byte(previous.text.back()) || previous.is_quoted() ||
                     previous.is_any({")", "]", ":", "}"}));
    const Lexeme word = token.is(":") && !follows_operand ? TokenReader(reader).next() : Lexeme{};
    if (token.is("?")) {
      markers.push_back({token.offset, token.end(), ""});
    } else if (word && (is_letter(word.text[0]) || word.text[0] == '_')) {
      markers.push_back({token.offset, word.end(), word.text});
    }
  }
  return markers;
}

}  // namespace sqlexplain
