#pragma once

#include <cstdint>
#include <string_view>

#include "base/ascii.hpp"
#include "base/text.hpp"

namespace sqlexplain {

/// The value of some digits. It stops growing past 10^30, which is outside every range.
constexpr __int128_t digits_value(std::string_view digits) {
  constexpr __int128_t kCeiling =
      static_cast<__int128_t>(1'000'000'000'000'000) * 1'000'000'000'000'000;
  __int128_t value = 0;
  for (const char digit : digits) {
    if (value <= kCeiling) value = value * 10 + (digit - '0');
  }
  return value;
}

/// The digits after a point as a count of units with `places` places. The rest is cut off.
constexpr std::int64_t fraction_value(std::string_view digits, std::size_t places) {
  std::int64_t value = 0;
  for (std::size_t i = 0; i < places; ++i)
    value = value * 10 + (i < digits.size() ? digits[i] - '0' : 0);
  return value;
}

/// Removes only spaces, from both ends.
constexpr std::string_view without_spaces(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

/// Reads the text of a value from left to right.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool done() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }
  char peek() const { return done() ? '\0' : rest_.front(); }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::string_view take_while(bool (*test)(char), std::size_t most = std::string_view::npos) {
    std::size_t count = 0;
    while (count < rest_.size() && count < most && test(rest_[count])) ++count;
    return take(count);
  }
  std::string_view digits(std::size_t most = std::string_view::npos) {
    return take_while(is_digit, most);
  }

  bool skip(char wanted) { return !done() && peek() == wanted && !take(1).empty(); }
  /// Ignores letter case.
  bool skip(std::string_view word) {
    if (!equals_ignoring_case(rest_.substr(0, word.size()), word)) return false;
    take(word.size());
    return true;
  }
  bool skip_blanks() { return !take_while(is_blank).empty(); }
  /// Skips a sign if there is one, and tells whether it was a minus.
  bool minus() { return !skip('+') && skip('-'); }

 private:
  std::string_view rest_;
};

}  // namespace sqlexplain
