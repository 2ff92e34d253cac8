#include "eval/strings.hpp"

#include <charconv>
#include <optional>

#include <utf8proc.h>

#include "base/text.hpp"
#include "eval/evaluator.hpp"

namespace sqlexplain::eval {
namespace {

std::optional<std::u32string> try_to_decode(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &character);
    if (length <= 0) return std::nullopt;
    characters += static_cast<char32_t>(character);
    text.remove_prefix(static_cast<std::size_t>(length));
  }
  return characters;
}

/// Latin, modern Greek and Cyrillic letters map one to one, but for a few. Most others have no
/// case.
void require_simple_case(std::string_view text, std::u32string_view exceptions) {
  for (const char32_t c : decoded(text)) {
    const bool common = c < 0x180 || (c >= 0x386 && c <= 0x3CE) || (c >= 0x400 && c <= 0x4FF);
    const auto point = static_cast<utf8proc_int32_t>(c);
    const bool caseless = utf8proc_toupper(point) == point && utf8proc_tolower(point) == point &&
                          utf8proc_category(point) != UTF8PROC_CATEGORY_LL;
    if (contains(exceptions, c) || !(common || caseless))
      unknown(formatted("the letter case of {}", encoded({&c, 1})));
  }
}

}  // namespace

bool is_ascii(std::string_view text) {
  return all_of(text, [](char c) { return (c & 0x80) == 0; });
}

bool is_valid_utf8(std::string_view text) { return try_to_decode(text).has_value(); }

std::u32string decoded(std::string_view text) {
  auto characters = try_to_decode(text);
  if (!characters) unknown("a string that is not UTF-8");
  return *std::move(characters);
}

std::string encoded(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) append_utf8(text, character);
  return text;
}

std::int64_t character_count(std::string_view text) { return std::ssize(decoded(text)); }

std::string upper_case(std::string_view text) {
  require_simple_case(text, U"ßŉΐΰ");
  return to_upper(text);
}

std::string lower_case(std::string_view text) {
  require_simple_case(text, U"İΣ");
  return to_lower(text);
}

std::vector<std::string_view> split_at(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos;
       end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  parts.push_back(text);
  return parts;
}

std::string digits_in_base(std::uint64_t number, int base) {
  char digits[64];
  return to_upper(
      std::string_view(digits, std::to_chars(digits, std::end(digits), number, base).ptr));
}

}  // namespace sqlexplain::eval
