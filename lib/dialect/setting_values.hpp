#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace sqlexplain {

/// The values that Spark takes for a setting.
struct ValueRule {
  enum class Type : std::uint8_t {
    Text,
    Boolean,
    Integer,
    Long,
    Real,
    Bytes,
    Duration,
    Choice,
    /// A choice whose letter case matters.
    ExactChoice,
    /// Any text here. The session checks it, since that needs the zone database.
    TimeZone,
  };

  /// What a number without a suffix counts, in bytes or in microseconds. Bounds count the same.
  constexpr ValueRule in_units_of(std::int64_t size) const {
    return {type, size, least, most, words};
  }
  constexpr ValueRule from(double bound) const { return {type, unit, bound, most, words}; }
  constexpr ValueRule up_to(double bound) const { return {type, unit, least, bound, words}; }
  constexpr ValueRule or_else(std::string_view numbers) const {
    return {type, unit, least, most, numbers};
  }
  bool is_quantity() const { return type >= Type::Integer && type <= Type::Duration; }

  Type type = Type::Text;
  std::int64_t unit = 1;
  double least = -std::numeric_limits<double>::infinity();
  double most = std::numeric_limits<double>::infinity();
  /// Separated by spaces: the choices, or the numbers that are allowed outside the bounds.
  std::string_view words;
};

/// One spelling for all texts that mean the same value, or nothing if Spark refuses the text.
std::optional<std::string> canonical_value(const ValueRule& rule, std::string_view text);
/// Such as "true or false" and "an integer that is at least 1".
std::string allowed_values(const ValueRule& rule);

}  // namespace sqlexplain
