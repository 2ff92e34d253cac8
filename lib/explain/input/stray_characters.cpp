#include "explain/input/stray_characters.hpp"

#include <utf8proc.h>

#include <cstdio>

#include "base/text.hpp"
#include "explain/input/scanner.hpp"

namespace sqlexplain {
namespace {

struct Lookalike {
  std::int32_t code;
  std::string_view name;
  std::string_view meant;
};

constexpr Lookalike kLookalikes[] = {
    {0x00A0, "a non-breaking space", "a space"},
    {0x200B, "a zero-width space", "nothing"},
    {0x2013, "an en dash", "-"},
    {0x2014, "an em dash", "-"},
    {0x2018, "a curly quote", "'"},
    {0x2019, "a curly quote", "'"},
    {0x201C, "a curly quote", "\""},
    {0x201D, "a curly quote", "\""},
    {0x202F, "a narrow non-breaking space", "a space"},
    {0x2212, "a minus sign", "-"},
    {0x3000, "a full-width space", "a space"},
    {0x3001, "an ideographic comma", ","},
    {0x3002, "an ideographic full stop", "."},
    {0xFEFF, "a byte order mark", "nothing"},
    {0xFF08, "a full-width parenthesis", "("},
    {0xFF09, "a full-width parenthesis", ")"},
    {0xFF0C, "a full-width comma", ","},
    {0xFF1B, "a full-width semicolon", ";"},
    {0xFF1D, "a full-width equals sign", "="},
};

bool is_letter_or_digit(std::int32_t code) {
  const auto category = utf8proc_category(code);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

void describe(SqlError& error, std::int32_t code) {
  char number[16];
  std::snprintf(number, sizeof number, "U+%04X", static_cast<unsigned>(code));
  for (const Lookalike& known : kLookalikes) {
    if (known.code != code) continue;
    error.message += cat({"; there is ", known.name, " (", number, ") here"});
    error.notes.push_back(cat({"replace it with ", known.meant}));
    return;
  }
  error.message += cat({"; there is the character ", number, " here, which is not ASCII"});
  if (is_letter_or_digit(code))
    error.notes.emplace_back("put a name with such letters in `backquotes`");
}

}  // namespace

void name_stray_character(SqlError& error, std::string_view sql) {
  if (error.span.source != 0 || error.span.empty() || error.kind->nature != ErrorNature::Rejected)
    return;
  SqlScanner scanner(sql);
  for (Lexeme word = scanner.next(); word && word.offset < error.span.end; word = scanner.next()) {
    if (word.kind != Lexeme::Kind::Word || word.offset + word.text.size() <= error.span.begin)
      continue;
    for (std::size_t i = 0; i < word.text.size(); ++i) {
      std::int32_t code = 0;
      utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(&word.text[i]),
                       static_cast<utf8proc_ssize_t>(word.text.size() - i), &code);
      // A letter is at fault only if the parser stopped at it.
      const bool stopped_here =
          error.phase == ErrorPhase::Parse && word.offset + i == error.span.begin;
      if (code >= 0x80 && (stopped_here || !is_letter_or_digit(code))) return describe(error, code);
    }
  }
}

}  // namespace sqlexplain
