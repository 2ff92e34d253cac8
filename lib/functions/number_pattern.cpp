#include "functions/number_pattern.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnostics/scalar_errors.hpp"

namespace sqlexplain {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kDigitGroup = "9,";

char part_for(char letter) {
  switch (letter) {
    case '0':
    case '9': return '9';
    case 'G':
    case ',': return ',';
    case 'D':
    case '.': return '.';
    case '$':
    case 'S': return letter;
    default: return '?';
  }
}

int count_of(char part, std::string_view parts) {
  return static_cast<int>(std::count(parts.begin(), parts.end(), part));
}

bool has_lone_separator(std::string_view parts) {
  for (auto i = parts.find(','); i != kNowhere; i = parts.find(',', i + 1)) {
    if (i == 0 || parts.substr(i - 1, 3) != "9,9") return true;
  }
  return false;
}

}  // namespace

NumberPattern::NumberPattern(std::string_view format) {
  const std::string upper = to_upper(format);
  for (std::string_view rest = upper; !rest.empty();) {
    const bool pair = rest.starts_with("MI") || rest.starts_with("PR");
    parts_ += pair ? rest[0] : part_for(rest[0]);
    rest.remove_prefix(pair ? 2 : 1);
  }
}

const ErrorKind* NumberPattern::fault() const {
  const std::string_view parts = parts_;
  if (parts.empty()) return &mismatch::kFormatEmpty;
  const auto digits = parts.find_first_of(kDigitGroup);
  if (digits == kNowhere) return &mismatch::kFormatWithoutDigits;
  const auto point = parts.find('.');
  if (const auto currency = parts.find('$'); currency != kNowhere) {
    if (digits < currency) return &mismatch::kCurrencyAfterDigits;
    if (point < currency) return &mismatch::kCurrencyAfterPoint;
  }
  if (has_lone_separator(parts.substr(0, point))) return &mismatch::kSeparatorWithoutDigits;
  if (count_of(',', fraction()) > 0) return &mismatch::kSeparatorAfterPoint;
  if (any_of(std::string_view(".SM$P"), [&](char part) { return count_of(part, parts) > 1; })) {
    return &mismatch::kFormatPartRepeated;
  }
  return is_in_order() ? nullptr : &mismatch::kFormatOutOfOrder;
}

int NumberPattern::precision() const { return count_of('9', parts_); }
int NumberPattern::scale() const { return count_of('9', fraction()); }

std::string_view NumberPattern::fraction() const {
  return std::string_view(parts_).substr(std::min(parts_.find('.'), parts_.size()));
}

bool NumberPattern::is_in_order() const {
  constexpr std::string_view kOrder[] = {"MS", "$", kDigitGroup, ".", kDigitGroup, "MSP"};
  std::string_view rest = parts_;
  for (const std::string_view allowed : kOrder) {
    const std::size_t run = std::min(rest.find_first_not_of(allowed), rest.size());
    rest.remove_prefix(allowed == kDigitGroup ? run : std::min<std::size_t>(run, 1));
  }
  return rest.empty();
}

}  // namespace sqlexplain
