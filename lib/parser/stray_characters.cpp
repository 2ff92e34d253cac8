#include "parser/stray_characters.hpp"

#include <cstdio>

#include <utf8proc.h>

#include "base/text.hpp"

namespace sqlexplain {

std::string describe_stray_character(std::string_view character) {
  constexpr int kFullWidthOffset = 0xFEE0;
  utf8proc_int32_t code = -1;
  utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(character.data()),
                   static_cast<utf8proc_ssize_t>(character.size()), &code);
  if (code < 0) return "byte, which is not UTF-8";
  if (code > ' ' && code < 0x7F) return formatted("`{}`", character);
  char number[16];
  std::snprintf(number, sizeof number, " (U+%04X)", static_cast<unsigned>(code));

  if (code > kFullWidthOffset + ' ' && code < kFullWidthOffset + 0x7F) {
    const std::string plain(1, static_cast<char>(code - kFullWidthOffset));
    return formatted("full-width {}{}; write `{}`", plain == "," ? "comma" : character, number,
                     plain);
  }
  switch (utf8proc_category(code)) {
    case UTF8PROC_CATEGORY_ZS:
      return formatted("{}{}; write an ordinary space",
                       code == 0xA0     ? "non-breaking space"
                       : code == 0x3000 ? "full-width space"
                                        : "Unicode space",
                       number);
    case UTF8PROC_CATEGORY_PI:
    case UTF8PROC_CATEGORY_PF:
      return formatted("curly quote {}{}; write a straight one", character, number);
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LO:
      return formatted("letter {}{}; a name with it needs backquotes", character, number);
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return formatted("invisible character{}", number);
    default: return formatted("character {}{}", character, number);
  }
}

}  // namespace sqlexplain
