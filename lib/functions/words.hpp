#pragma once

#include <algorithm>
#include <string_view>

namespace sqlexplain {

/// Whether `word` is one of `words`, which spaces separate.
constexpr bool has_word(std::string_view words, std::string_view word) {
  while (!words.empty()) {
    const std::string_view first = words.substr(0, words.find(' '));
    if (first == word) return true;
    words.remove_prefix(std::min(first.size() + 1, words.size()));
  }
  return false;
}

}  // namespace sqlexplain
