#include "source/hosts/escapes.hpp"

#include <charconv>

#include <utf8proc.h>

#include "base/text.hpp"

namespace sqlexplain {
namespace {

/// What an escape stands for, and how many bytes it takes.
struct Decoded {
  std::string text;
  std::size_t size;
};

std::string utf8_of(std::uint32_t code_point) {
  constexpr std::uint32_t kReplacement = 0xFFFD;
  const bool is_valid = utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(code_point));
  std::string text;
  append_utf8(text, is_valid ? code_point : kReplacement);
  return text;
}

/// Reads exactly `count` hexadecimal digits after the two bytes that open an escape.
bool read_hexadecimal(std::string_view escape, std::size_t count, std::uint32_t& value) {
  if (escape.size() < 2 + count) return false;
  const char* const end = escape.data() + 2 + count;
  return std::from_chars(escape.data() + 2, end, value, 16).ptr == end;
}

Decoded code_point_escape(std::string_view rest, std::size_t digits) {
  std::uint32_t value = 0;
  if (!read_hexadecimal(rest, digits, value)) return {"\\", 1};
  const std::string_view next = rest.substr(2 + digits);
  std::uint32_t low = 0;
  if (value >> 10 == 0xD800 >> 10 && next.starts_with("\\u") && read_hexadecimal(next, 4, low) &&
      low >> 10 == 0xDC00 >> 10)
    return {utf8_of(0x10000 + ((value & 0x3FF) << 10) + (low & 0x3FF)), digits + 8};
  return {utf8_of(value), digits + 2};
}

Decoded escape_at(std::string_view rest, bool in_json) {
  constexpr std::string_view kLetters = "ntrbfav\\'\"";
  constexpr std::string_view kMeanings = "\n\t\r\b\f\a\v\\'\"";
  if (rest.size() < 2) return {"\\", 1};
  const char c = rest[1];
  if (const std::size_t index = kLetters.find(c); index != kLetters.npos)
    return {{kMeanings[index]}, 2};
  if (c == '/' && in_json) return {"/", 2};
  if (c == '\n' || c == '\r') return {"", rest.starts_with("\\\r\n") ? 3U : 2U};
  if (c == 'x' || c == 'u' || c == 'U')
    return code_point_escape(rest, c == 'x' ? 2 : c == 'u' ? 4 : 8);
  if (c < '0' || c > '7') return {"\\", 1};
  std::uint32_t value = 0;
  const std::string_view digits = rest.substr(1, 3);
  const char* const end = std::from_chars(digits.begin(), digits.end(), value, 8).ptr;
  return {utf8_of(value), static_cast<std::size_t>(end - rest.data())};
}

}  // namespace

void append_unescaped(MappedText& out, const MappedText& code, std::size_t begin, std::size_t end,
                      bool in_json) {
  const std::string_view text = std::string_view(code.text).substr(0, end);
  while (begin < end) {
    const std::size_t backslash = std::min(text.find('\\', begin), end);
    out.append(code, begin, backslash);
    if (backslash == end) return;
    const Decoded escape = escape_at(text.substr(backslash), in_json);
    begin = backslash + escape.size;
    out.append(escape.text, code.origin_of(backslash, begin));
  }
}

}  // namespace sqlexplain
