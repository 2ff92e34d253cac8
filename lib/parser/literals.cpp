#include "parser/literals.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "diagnostics/literal_errors.hpp"
#include "dialect/behaviors.hpp"
#include "types/datetime_text.hpp"
#include "types/floating_text.hpp"
#include "types/scanner.hpp"
#include "types/type_text.hpp"
#include "types/value_text.hpp"

namespace sqlexplain {
namespace {

[[noreturn]] void raise_out_of_range(std::string_view number, Type type, const Tree& tree) {
  raise(error::kNumberOutOfRange, tree.origin, {number, type_name(type, tree.dialect)});
}

Int128 signed_value(std::string_view number) {
  return number.starts_with('-') ? -digits_value(number.substr(1)) : digits_value(number);
}

template <class Integer>
ExprRef integral_literal(std::string_view number, Type type, Tree& tree) {
  if (!fits<Integer>(signed_value(number))) raise_out_of_range(number, type, tree);
  return tree.int_literal(static_cast<Integer>(signed_value(number)), type);
}

ExprRef floating_literal(std::string_view number, Type type, Tree& tree) {
  // The bounds are the largest values of the types, as Java prints them when they are doubles.
  const std::string_view largest =
      type == kFloat ? "3.4028234663852886E38" : "1.7976931348623157E308";
  const double rough = std::abs(parse_floating(number, kDouble).value_or(INFINITY));
  if (rough >= *parse_floating(largest, kDouble)) {
    const auto exact = BigDecimal::parse(number.substr(number.starts_with('-') ? 1 : 0));
    if (std::isinf(rough) || (*BigDecimal::parse(largest) - *exact).is_negative())
      raise_out_of_range(number, type, tree);
  }
  return tree.literal(Value::of_real(*parse_floating(number, type)), type);
}

ExprRef decimal_literal(std::string_view number, Tree& tree) {
  const auto parsed = BigDecimal::parse(number);
  if (!parsed) raise(error::kTooManyDigits, tree.origin, {number});
  const bool widens = parsed->scale() < 0 && !tree.dialect.enabled(setting::kNegativeScale);
  const int scale = widens ? 0 : parsed->scale();
  const int precision = widens ? parsed->whole_digits() : std::max(parsed->precision(), scale);
  if (precision > kMaxPrecision) raise(error::kTooManyDigits, tree.origin, {number});
  if (!fits<std::int16_t>(scale))
    raise(error::kUnsupported, tree.origin, {formatted("the exponent of {}", number)});
  const Type type = Type::decimal(precision, scale);
  return tree.literal(Value::of_unscaled(*parsed->unscaled_as(type)), type);
}

/// `java.sql.Date` and `Timestamp` want every field, and let days and smaller fields roll over.
std::optional<LocalTime> jdbc_time(std::string_view text, bool with_time, const Dialect& dialect) {
  Scanner scanner(with_time ? trim(text) : text);
  const std::string_view year = scanner.digits();
  if (year.size() != 4) return std::nullopt;
  std::vector<int> fields;
  for (const char separator : std::string_view(with_time ? "-- ::" : "--")) {
    if (!scanner.skip(separator) || !is_digit(scanner.peek())) return std::nullopt;
    fields.push_back(static_cast<int>(digits_value(scanner.digits(2))));
  }
  const std::string_view fraction = with_time && scanner.skip('.') ? scanner.digits(9) : "0";
  const CivilDate date{static_cast<std::int64_t>(digits_value(year)), fields[0], fields[1]};
  if (fraction.empty() || !scanner.done() || !is_valid({date.year, date.month}) || date.day < 1 ||
      date.day > 31)
    return std::nullopt;
  fields.resize(5);
  return LocalTime{Calendar(dialect).days(date),
                   fields[2] * kMicrosPerHour + fields[3] * kMicrosPerMinute +
                       fields[4] * kMicrosPerSecond + fraction_value(fraction, 6)};
}

LocalTime time_of_word(DatetimeWord word, const TimeZone& zone) {
  const LocalTime now = zone.local_time(current_instant());
  switch (word) {
    case DatetimeWord::Now: return now;
    case DatetimeWord::Today: return {now.days};
    case DatetimeWord::Tomorrow: return {now.days + 1};
    case DatetimeWord::Yesterday: return {now.days - 1};
    case DatetimeWord::Epoch: break;
  }
  return {};
}

std::optional<std::int64_t> date_value(std::string_view text, const Dialect& dialect) {
  if (!dialect.has(behavior::kDatetimeLiteralsReadLikeCasts)) {
    const auto time = jdbc_time(text, false, dialect);
    return time ? std::optional(time->days) : std::nullopt;
  }
  const auto word = parse_datetime_word(text, dialect);
  return word ? time_of_word(*word, TimeZone::of_session(dialect)).days : parse_date(text, dialect);
}

std::optional<std::int64_t> timestamp_value(std::string_view text, Type type,
                                            const Dialect& dialect) {
  const TimeZone session = TimeZone::of_session(dialect);
  if (!dialect.has(behavior::kDatetimeLiteralsReadLikeCasts)) {
    // It is read in the zone of the JVM, which is taken to be the session's.
    const auto time = jdbc_time(text, true, dialect);
    return time ? session.instant(*time) : std::nullopt;
  }
  const TimeZone zone = type == kTimestamp ? session : TimeZone();
  if (const auto word = parse_datetime_word(text, dialect)) {
    return word == DatetimeWord::Epoch ? 0 : zone.instant(time_of_word(*word, session));
  }
  const auto written = parse_timestamp(text, dialect);
  if (!written) return std::nullopt;
  if (type == kTimestamp) return written->instant(zone);
  return written->has_date ? zone.instant(written->time) : std::nullopt;
}

/// A text with a zone is an instant, whatever TIMESTAMP means.
Type default_timestamp_type(std::string_view text, const Dialect& dialect) {
  if (dialect.value(setting::kTimestampType) != "TIMESTAMP_NTZ") return kTimestamp;
  const auto written = parse_timestamp(text, dialect);
  return written && written->zone ? kTimestamp : kTimestampNtz;
}

/// `Unknown` if the word starts no literal of a date or time.
Type datetime_type(std::string_view word, std::string_view text, const Dialect& dialect) {
  if (word == "DATE") return kDate;
  if (word == "TIMESTAMP") return default_timestamp_type(text, dialect);
  if (word == "TIME" && dialect.has(behavior::kTimeType)) return Type::time(6);
  if (!dialect.has(behavior::kZonelessTimestamps)) return {};
  if (word == "TIMESTAMP_NTZ") return kTimestampNtz;
  return word == "TIMESTAMP_LTZ" ? kTimestamp : Type();
}

std::optional<std::int64_t> datetime_value(std::string_view text, Type type,
                                           const Dialect& dialect) {
  if (type == kDate) return date_value(text, dialect);
  return type.is_timestamp() ? timestamp_value(text, type, dialect) : parse_time(text, dialect);
}

}  // namespace

ExprRef number_literal(std::string_view text, Tree& tree) {
  const std::string_view number = text.substr(0, text.find_last_of("0123456789.") + 1);
  const std::string suffix = to_upper(text.substr(number.size()));
  if (suffix == "Y") return integral_literal<std::int8_t>(number, kByte, tree);
  if (suffix == "S") return integral_literal<std::int16_t>(number, kShort, tree);
  if (suffix == "L") return integral_literal<std::int64_t>(number, kLong, tree);
  if (suffix == "F") return floating_literal(number, kFloat, tree);
  if (suffix == "D") return floating_literal(number, kDouble, tree);
  if (suffix == "BD") return decimal_literal(number, tree);
  if (number.find_first_of("eE") != std::string_view::npos) {
    return tree.dialect.enabled(setting::kExponentAsDecimal)
               ? decimal_literal(number, tree)
               : floating_literal(number, kDouble, tree);
  }
  if (contains(number, '.')) return decimal_literal(number, tree);
  const Int128 value = signed_value(number);
  if (!fits<std::int64_t>(value)) return decimal_literal(number, tree);
  return tree.int_literal(static_cast<std::int64_t>(value),
                          fits<std::int32_t>(value) ? kInt : kLong);
}

ExprRef typed_literal(std::string_view word, std::string_view text, Tree& tree) {
  const std::string name = to_upper(word);
  if (name == "INTERVAL" && tree.dialect.has(behavior::kIntervalStringLiterals))
    return interval_string_literal(text, tree);
  if (name == "X") {
    const auto bytes = parse_hex(text);
    if (!bytes) raise(error::kBadTypedLiteral, tree.origin, {"hexadecimal literal", text});
    return tree.literal(Value::of_text(*bytes), kBinary);
  }
  const Type type = datetime_type(name, text, tree.dialect);
  if (!type) raise(error::kUnknownLiteralType, tree.origin, {name});
  const auto value = datetime_value(text, type, tree.dialect);
  if (!value) raise(error::kBadTypedLiteral, tree.origin, {name, text});
  return tree.int_literal(*value, type);
}

}  // namespace sqlexplain
