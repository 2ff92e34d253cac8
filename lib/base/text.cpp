#define FMT_HEADER_ONLY
#include "base/text.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

#include <fmt/ranges.h>
#include <utf8proc.h>

#include "base/ascii.hpp"

namespace sqlexplain {
namespace {

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

template <auto AsciiMapping, auto Mapping>
std::string map_case(std::string_view text) {
  std::string result;
  if (all_of(text, is_ascii)) {
    result = text;
    for (char& c : result) c = AsciiMapping(c);
    return result;
  }
  while (!text.empty()) {
    utf8proc_int32_t code_point = 0;
    const auto length =
        is_ascii(text[0])
            ? 0
            : utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                               static_cast<utf8proc_ssize_t>(text.size()), &code_point);
    if (length <= 0) {
      result += AsciiMapping(text[0]);
      text.remove_prefix(1);
      continue;
    }
    append_utf8(result, Mapping(code_point));
    text.remove_prefix(length);
  }
  return result;
}

/// One bit for each letter that occurs, in either case. An edit changes two bits at most.
std::uint32_t letters_of(std::string_view text) {
  std::uint32_t letters = 0;
  for (const char c : text) letters |= is_letter(c) ? 1U << (ascii_lower(c) - 'a') : 0;
  return letters;
}

/// Counts insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view left, std::string_view right) {
  std::vector<std::size_t> older(right.size() + 1);
  std::vector<std::size_t> previous(older);
  std::vector<std::size_t> row(older);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= left.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= right.size(); ++j) {
      const std::size_t replace = previous[j - 1] + (left[i - 1] == right[j - 1] ? 0 : 1);
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, replace});
      if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string to_lower(std::string_view text) {
  return map_case<ascii_lower, utf8proc_tolower>(text);
}

std::string to_upper(std::string_view text) {
  return map_case<ascii_upper, utf8proc_toupper>(text);
}

bool equals_ignoring_case(std::string_view left, std::string_view right) {
  if (left.size() != right.size()) return false;
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (ascii_lower(left[i]) == ascii_lower(right[i])) continue;
    return !is_ascii(left[i]) && !is_ascii(right[i]) && to_lower(left) == to_lower(right);
  }
  return true;
}

void append_utf8(std::string& text, char32_t code_point) {
  utf8proc_uint8_t bytes[4];
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes);
  text.append(bytes, bytes + size);
}

std::size_t count_code_points(std::string_view text) {
  constexpr std::uint64_t kLowBits = 0x0101010101010101;
  std::size_t count = text.size();
  for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
    std::memcpy(&word, text.data(), sizeof word);
    if (const std::uint64_t continuations = word >> 7U & ~(word >> 6U) & kLowBits)
      count -= std::popcount(continuations);
  }
  return count - std::count_if(text.begin(), text.end(), is_continuation_byte);
}

std::size_t utf16_size(std::string_view text) {
  const auto starts_pair = [](char c) { return (c & 0xF8) == 0xF0; };
  return count_code_points(text) + std::count_if(text.begin(), text.end(), starts_pair);
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return text.size();
  // Bytes that are not UTF-8 can be cut anywhere.
  for (int back = 0; back < 3 && offset > 0 && is_continuation_byte(text[offset]); ++back) --offset;
  return offset;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string join(Names parts, std::string_view separator) {
  std::string result;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) result += separator;
    result += parts[i];
  }
  return result;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  return join(Names(std::vector<std::string_view>(parts.begin(), parts.end())), separator);
}

std::string vformatted(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string counted(std::size_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items) {
  if (items.size() < 2) return join(items, "");
  return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::string backquoted(std::string_view name) {
  std::string result = "`";
  for (const char c : name) result.append(c == '`' ? 2 : 1, c);
  return result += '`';
}

std::string backquoted_if_needed(std::string_view name) {
  const bool plain = all_of(name, is_word_character) && !all_of(name, is_digit);
  return plain ? std::string(name) : backquoted(name);
}

std::vector<std::string> similar_names(std::string_view name, Names candidates) {
  constexpr std::size_t kMostSuggestions = 3;
  constexpr std::size_t kLongestName = 200;
  if (name.size() > kLongestName) return {};
  const std::string wanted = to_lower(name);
  const std::size_t allowed = std::clamp<std::size_t>(name.size() / 3, 1, 3);
  const std::uint32_t letters = letters_of(name);
  std::vector<std::pair<std::size_t, std::string>> near;
  for (const std::string_view candidate : candidates) {
    if (candidate.size() > name.size() + allowed || name.size() > candidate.size() + allowed ||
        std::cmp_greater(std::popcount(letters ^ letters_of(candidate)), 2 * allowed)) {
      continue;
    }
    const std::size_t distance = edit_distance(wanted, to_lower(candidate));
    if (distance <= allowed && distance < name.size()) near.emplace_back(distance, candidate);
  }
  std::sort(near.begin(), near.end());
  near.erase(std::unique(near.begin(), near.end()), near.end());
  near.resize(std::min(near.size(), kMostSuggestions));
  return mapped(near, [](const auto& entry) { return entry.second; });
}

}  // namespace sqlexplain
