#include "functions/number_text.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/text.hpp"

namespace sqlexplain {
namespace {

/// A number or a format, as what stands before its digits, the digits, and what follows.
struct Layout {
  explicit Layout(std::string_view text) {
    constexpr std::string_view kBody = "0123456789,.";
    const std::size_t begin = std::min(text.find_first_of(kBody), text.size());
    const std::size_t end = std::min(text.find_first_not_of(kBody, begin), text.size());
    const std::size_t point = std::min(text.find('.', begin), end);
    prefix = text.substr(0, begin);
    whole = text.substr(begin, point - begin);
    has_point = point < end;
    fraction = has_point ? text.substr(point + 1, end - point - 1) : "";
    suffix = text.substr(end);
  }

  std::string prefix;
  std::string whole;
  bool has_point = false;
  std::string fraction;
  std::string suffix;
};

Layout layout_of_format(std::string_view format) {
  std::string text = to_upper(format);
  std::replace(text.begin(), text.end(), 'G', ',');
  std::replace(text.begin(), text.end(), 'D', '.');
  return Layout(text);
}

/// The marks of a format for a number of this sign. `S` always shows one.
std::optional<std::string> marks(std::string_view format, bool negative) {
  std::string text;
  for (; !format.empty(); format.remove_prefix(1)) {
    if (format.starts_with("MI") && negative) format.remove_prefix(1);
    if (!contains(std::string_view("$SI"), format[0])) return std::nullopt;
    text += format[0] == '$' ? '$' : negative ? '-' : '+';
  }
  return text;
}

bool has_sign(const Layout& format) {
  return (format.prefix + format.suffix).find_first_of("SM") != std::string::npos;
}

/// Whether the digits and commas line up with the end of the format's.
bool lines_up(std::string_view digits, std::string_view format) {
  return digits.size() <= format.size() && !digits.starts_with(',') &&
         (digits.size() == format.size() || !contains(format, '0')) &&
         std::equal(digits.rbegin(), digits.rend(), format.rbegin(),
                    [](char given, char wanted) { return (given == ',') == (wanted == ','); });
}

}  // namespace

std::optional<BigDecimal> number_in_format(std::string_view text, std::string_view format) {
  const Layout wanted = layout_of_format(format);
  const Layout given(text);
  const bool negative = contains(text, '-');
  if (given.prefix != marks(wanted.prefix, negative) ||
      given.suffix != marks(wanted.suffix, negative) || given.whole.empty() ||
      !lines_up(given.whole, wanted.whole) || given.has_point != wanted.has_point ||
      given.fraction.size() != wanted.fraction.size() || !all_of(given.fraction, is_digit) ||
      contains(wanted.fraction, ','))
    return std::nullopt;
  std::string digits = given.whole + given.fraction;
  std::erase(digits, ',');
  const BigDecimal number =
      BigDecimal::parse(digits + formatted("e-{}", given.fraction.size())).value_or(BigDecimal());
  return negative ? -number : number;
}

std::optional<std::string> text_in_format(const BigDecimal& number, std::string_view format) {
  const Layout wanted = layout_of_format(format);
  const bool negative = number.is_negative();
  Layout given((negative ? -number : number).without_trailing_zeros().plain_text());
  if (wanted.fraction.starts_with('0') && given.fraction.size() < wanted.fraction.size())
    given.fraction.resize(wanted.fraction.size(), '0');
  std::string whole = wanted.whole;
  for (auto place = whole.rbegin(); place != whole.rend(); ++place) {
    if (*place == ',') continue;
    if (given.whole.empty() && !wanted.whole.starts_with('0')) return std::nullopt;
    *place = given.whole.empty() ? '0' : given.whole.back();
    if (!given.whole.empty()) given.whole.pop_back();
  }
  const auto prefix = marks(wanted.prefix, negative);
  const auto suffix = marks(wanted.suffix, negative);
  if (!prefix || !suffix || !given.whole.empty() || number.whole_digits() < 1 || number.is_zero() ||
      (negative && !has_sign(wanted)) || given.fraction.size() != wanted.fraction.size() ||
      contains(wanted.fraction, ',') || wanted.has_point == wanted.fraction.empty())
    return std::nullopt;
  return *prefix + whole + (wanted.has_point ? "." : "") + given.fraction + *suffix;
}

}  // namespace sqlexplain
