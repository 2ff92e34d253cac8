#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "base/ascii.hpp"

namespace sqlexplain {

/// The parts between separators, without the empty ones.
inline std::vector<std::string_view> words_of(std::string_view text, char separator = ' ') {
  std::vector<std::string_view> words;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    if (end > start) words.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return words;
}

/// The first offset from `at` on that holds no `is_word_byte`.
inline std::size_t end_of_word_bytes(std::string_view text, std::size_t at) {
  while (at < text.size() && is_word_byte(text[at])) ++at;
  return at;
}

}  // namespace sqlexplain
