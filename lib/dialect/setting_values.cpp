#include "dialect/setting_values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "base/words.hpp"

namespace sqlexplain {
namespace {

using ValueType = ValueRule::Type;

struct Suffix {
  std::string_view name;
  std::int64_t size;
};

constexpr Suffix kByteSuffixes[] = {{"b", 1},          {"k", 1LL << 10},  {"kb", 1LL << 10},
                                    {"m", 1LL << 20},  {"mb", 1LL << 20}, {"g", 1LL << 30},
                                    {"gb", 1LL << 30}, {"t", 1LL << 40},  {"tb", 1LL << 40},
                                    {"p", 1LL << 50},  {"pb", 1LL << 50}};
constexpr Suffix kTimeSuffixes[] = {
    {"us", 1},           {"ms", 1'000},        {"s", 1'000'000},     {"m", 60'000'000},
    {"min", 60'000'000}, {"h", 3'600'000'000}, {"d", 86'400'000'000}};

List<Suffix> suffixes_of(const ValueRule& rule) {
  if (rule.type == ValueType::Bytes) return kByteSuffixes;
  if (rule.type == ValueType::Duration) return kTimeSuffixes;
  return {};
}

template <class Number>
std::optional<Number> whole_number(std::string_view text) {
  if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
  Number number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

/// Java allows a suffix, as in `2d`, and spells the special values in one way only.
std::optional<double> real_number(std::string_view text) {
  const bool special = text.ends_with("Infinity") || text.ends_with("NaN");
  if (!special && text.size() > 1 && contains(std::string_view("dDfF"), text.back()))
    text.remove_suffix(1);
  if (!special && text.find_first_not_of("0123456789+-.eE") != text.npos) return std::nullopt;
  const std::string digits(text);
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  return digits.empty() || *end != '\0' ? std::nullopt : std::optional(number);
}

/// Such as `10MB` or `-1s`, counted in the rule's unit.
std::optional<std::int64_t> amount(const ValueRule& rule, std::string_view text) {
  const std::size_t digits_end = std::min(text.find_first_not_of("-0123456789"), text.size());
  const auto count = whole_number<std::int64_t>(text.substr(0, digits_end));
  if (!count || digits_end == text.size()) return count;
  for (const Suffix& suffix : suffixes_of(rule)) {
    if (!equals_ignoring_case(suffix.name, text.substr(digits_end))) continue;
    if (suffix.size < rule.unit) return *count / (rule.unit / suffix.size);
    std::int64_t product = 0;
    if (!__builtin_mul_overflow(*count, suffix.size / rule.unit, &product)) return product;
    if (rule.type == ValueType::Bytes) return std::nullopt;
    using Limits = std::numeric_limits<std::int64_t>;
    return *count < 0 ? Limits::min() : Limits::max();
  }
  return std::nullopt;
}

template <class Number>
std::optional<std::string> within_bounds(const ValueRule& rule, std::optional<Number> number) {
  if (!number) return std::nullopt;
  std::string text = formatted("{}", *number);
  const auto size = static_cast<double>(*number);
  const bool fits = (std::isinf(rule.least) || size >= rule.least) &&
                    (std::isinf(rule.most) || size <= rule.most);
  if (!fits && !contains(words_of(rule.words), text)) return std::nullopt;
  return text;
}

std::optional<std::string> chosen(Names choices, std::string_view text, bool exact) {
  for (const std::string_view choice : choices) {
    if (exact ? choice == text : equals_ignoring_case(choice, text)) return std::string(choice);
  }
  return std::nullopt;
}

std::string choices_text(Names choices) {
  if (choices.size() < 2) return join(choices, "");
  return formatted("{} or {}", join(choices.take(choices.size() - 1), ", "), choices.back());
}

std::string bounds_text(const ValueRule& rule) {
  std::string_view suffix;
  for (const Suffix& known : suffixes_of(rule)) {
    if (known.size == rule.unit) suffix = known.name;
  }
  std::vector<std::string> limits;
  if (rule.least == std::numeric_limits<double>::denorm_min()) {
    limits.emplace_back("above 0");
  } else if (!std::isinf(rule.least)) {
    limits.push_back(formatted("at least {}{}", rule.least, suffix));
  }
  if (!std::isinf(rule.most)) limits.push_back(formatted("at most {}{}", rule.most, suffix));
  return formatted("{}{}{}{}", limits.empty() ? "" : " that is ", listed(limits),
                   rule.words.empty() ? "" : ", or ", join(words_of(rule.words), " or "));
}

}  // namespace

std::optional<std::string> canonical_value(const ValueRule& rule, std::string_view text) {
  text = trim(text);
  switch (rule.type) {
    case ValueType::Boolean: return chosen({"true", "false"}, text, false);
    case ValueType::Integer: return within_bounds(rule, whole_number<std::int32_t>(text));
    case ValueType::Long: return within_bounds(rule, whole_number<std::int64_t>(text));
    case ValueType::Real: return within_bounds(rule, real_number(text));
    case ValueType::Bytes:
    case ValueType::Duration: return within_bounds(rule, amount(rule, text));
    case ValueType::Choice:
    case ValueType::ExactChoice:
      return chosen(words_of(rule.words), text, rule.type == ValueType::ExactChoice);
    case ValueType::TimeZone:
    case ValueType::Text: break;
  }
  return std::string(text);
}

std::string allowed_values(const ValueRule& rule) {
  switch (rule.type) {
    case ValueType::Boolean: return "true or false";
    case ValueType::Integer:
    case ValueType::Long: return "an integer" + bounds_text(rule);
    case ValueType::Real: return "a number" + bounds_text(rule);
    case ValueType::Bytes: return "a size such as 64m" + bounds_text(rule);
    case ValueType::Duration: return "a duration such as 30s" + bounds_text(rule);
    case ValueType::Choice:
    case ValueType::ExactChoice: return choices_text(words_of(rule.words));
    case ValueType::TimeZone: return "a time zone such as Europe/Paris or +01:00";
    case ValueType::Text: break;
  }
  return "any text";
}

}  // namespace sqlexplain
