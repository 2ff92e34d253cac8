// Casts to and from strings.
#include <cmath>

#include "base/text.hpp"
#include "diagnostics/literal_errors.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/runtime_behaviors.hpp"
#include "eval/cast.hpp"
#include "eval/numbers.hpp"
#include "eval/strings.hpp"
#include "types/datetime_text.hpp"
#include "types/floating_text.hpp"
#include "types/interval_text.hpp"
#include "types/scanner.hpp"
#include "types/type_text.hpp"
#include "types/value_text.hpp"

namespace sqlexplain::eval {
namespace {

std::string nested_text(Values items, Type type, CastMode mode, const Dialect& dialect) {
  const bool legacy = dialect.enabled(setting::kComplexTypesToString);
  const bool square = legacy || type.is_array();
  std::string text = square ? "[" : "{";
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += type.is_map() && i % 2 == 1 ? " ->" : ",";
    if (items[i].is_null() && legacy) continue;
    if (i > 0) text += ' ';
    const Type part = field_of_item(type, i).type;
    text += items[i].is_null() ? "null" : cast_text(items[i], part, mode, dialect);
  }
  return text + (square ? "]" : "}");
}

std::optional<bool> parse_boolean(std::string_view text) {
  const std::string word = to_lower(text);
  if (contains(Names{"t", "true", "y", "yes", "1"}, word)) return true;
  if (contains(Names{"f", "false", "n", "no", "0"}, word)) return false;
  return std::nullopt;
}

/// Outside ANSI mode a fraction is allowed, and dropped.
Value parse_integer(std::string_view text, Type to, bool strict) {
  Scanner scanner(text);
  const int sign = scanner.minus() ? -1 : 1;
  if (scanner.done()) return {};
  const Int128 number = sign * digits_value(scanner.digits());
  if (!strict && scanner.skip('.')) scanner.digits();
  return scanner.done() && fits_type(number, to) ? wrapped_value(number, to) : Value();
}

Value parse_real(std::string_view text, Type to, const Dialect& dialect) {
  if (const auto number = parse_floating(text, to)) return Value::of_real(*number);
  if (!dialect.has(behavior::kCastsReadInfinityWords)) return {};
  const std::string word = to_lower(text);
  if (word == "nan") return Value::of_real(NAN);
  Scanner scanner(word);
  const bool negative = scanner.minus();
  if (scanner.rest() != "inf" && scanner.rest() != "infinity") return {};
  return Value::of_real(negative ? -INFINITY : INFINITY);
}

Value parse_decimal(std::string_view text, Type to, bool strict, const Dialect& dialect) {
  if (!is_ascii(text)) unknown("a decimal in digits of other scripts");
  const auto number = BigDecimal::parse(text);
  if (!number) return {};
  if (std::abs(number->scale()) > 100'000) unknown("a decimal with such an exponent");
  if (number->whole_digits() > kMaxPrecision && !dialect.enabled(setting::kNegativeScale)) {
    if (strict) fail(error::kDecimalTooLarge, {text});
    return {};
  }
  return decimal_value(*number, to, strict, dialect);
}

Value optional_integer(std::optional<std::int64_t> number) {
  return number ? Value::of_integer(*number) : Value();
}

Value read_datetime(std::string_view text, Type to, const Dialect& dialect) {
  const auto word = parse_datetime_word(text, dialect);
  if (word == DatetimeWord::Epoch && dialect.has(behavior::kCastsReadDatetimeWords))
    return Value::of_integer(0);
  // Later releases read these words only where the optimizer finds them in a constant.
  if (word && dialect.has(behavior::kDatetimeLiteralsReadLikeCasts))
    unknown(formatted("a cast of '{}'", text));
  if (to == kDate) return optional_integer(parse_date(text, dialect));
  const auto written = parse_timestamp(text, dialect);
  if (!written) return {};
  if (to == kTimestampNtz)
    return written->has_date ? optional_integer(TimeZone().instant(written->time)) : Value();
  if (!written->has_date) unknown("the current date");
  return optional_integer(written->instant(TimeZone::of_session(dialect)));
}

/// Before intervals kept days, the units had to be whole numbers in descending order.
Value parse_ordered_interval(std::string_view text) {
  Scanner scanner(trim(text));
  if (scanner.skip("interval") && !scanner.skip_blanks()) return {};
  const IntervalUnit* previous = nullptr;
  while (!scanner.done()) {
    scanner.skip('-');
    if (scanner.digits().empty() || !scanner.skip_blanks()) return {};
    const IntervalUnit* unit = find_interval_unit(scanner.take_while(is_letter));
    if (unit == nullptr || (previous != nullptr && unit <= previous)) return {};
    previous = unit;
    scanner.skip_blanks();
  }
  const ParsedInterval parsed = parse_interval_units(text);
  if (previous == nullptr) return {};
  const auto micros = interval_amount(parsed.interval, kDayTime);
  if (parsed.fault != nullptr || !micros) unknown("an interval of this length");
  return Value::of_interval({parsed.interval.months, 0, *micros});
}

Value parse_calendar_interval(std::string_view text, const Dialect& dialect) {
  if (!dialect.has(behavior::kIntervalsKeepDays)) return parse_ordered_interval(text);
  const ParsedInterval parsed = parse_interval_units(text);
  return parsed.fault == nullptr ? Value::of_interval(parsed.interval) : Value();
}

/// A bad text fails in every mode.
Value parse_ansi_interval(std::string_view text, Type to, const Dialect& dialect) {
  const ParsedInterval parsed = parse_interval_fields(text, to, dialect);
  if (parsed.fault == &error::kIntervalFieldRange && to.start_field() == to.end_field())
    unknown("an interval that wraps around");
  if (parsed.fault != nullptr) fail(*parsed.fault, {text});
  return optional_integer(interval_amount(parsed.interval, to));
}

Value parse_value(std::string_view text, Type to, bool strict, const Dialect& dialect) {
  const std::string_view trimmed = dialect.has(behavior::kCastsTrimWhitespace) ? trim(text) : text;
  if (to.is_integral()) return parse_integer(trimmed, to, strict);
  if (to.is_floating()) return parse_real(trimmed, to, dialect);
  if (to.is_decimal()) return parse_decimal(trimmed, to, strict, dialect);
  if (to.is_datetime()) return read_datetime(text, to, dialect);
  if (to.is_ansi_interval()) return parse_ansi_interval(text, to, dialect);
  if (to != kBoolean) unknown(formatted("a cast to {}", type_name(to, dialect)));
  const auto truth = parse_boolean(trimmed);
  return truth ? Value::of_boolean(*truth) : Value();
}

/// The hybrid calendar garbles the text of other years.
void require_printable(const Value& value, Type type, const Dialect& dialect) {
  const Calendar calendar(dialect);
  const std::int64_t year =
      calendar.date(type == kDate ? value.integer() : LocalTime::of(value.integer()).days).year;
  if (calendar.is_hybrid() && (year < 1 || year > 9999))
    unknown("the text of such a year on the hybrid calendar");
}

/// Releases disagree on which control characters count as white space, and so do their casts.
bool has_odd_padding(std::string_view text) {
  const auto is_odd = [](char c) {
    return c == 0x7F || (is_blank(c) && c != ' ' && (c < '\t' || c > '\r'));
  };
  return any_of(text, is_odd);
}

}  // namespace

std::string cast_text(const Value& value, Type type, CastMode mode, const Dialect& dialect) {
  if (type.is_nested()) return nested_text(value.items(), type, mode, dialect);
  if (type.is_decimal() && mode != CastMode::Legacy &&
      dialect.has(behavior::kAnsiDecimalTextIsPlain)) {
    return as_decimal(value, type).plain_text();
  }
  if (type.is_datetime()) require_printable(value, type, dialect);
  return scalar_text(value, type, dialect);
}

Value cast_from_text(std::string_view text, Type to, bool strict, const Dialect& dialect) {
  if (to == kBinary) return Value::of_text(text);
  if (has_odd_padding(text)) unknown("a cast of control characters");
  if (to == kCalendarInterval) return parse_calendar_interval(text, dialect);
  const Value value = parse_value(text, to, strict, dialect);
  const bool may_fail =
      strict &&
      (to.is_numeric() || (to == kTimestamp && dialect.has(behavior::kAnsiChecksTimestamps)) ||
       dialect.has(behavior::kAnsiChecksDatesAndSigns));
  if (value.is_null() && may_fail)
    fail(error::kCastInvalidInput, {formatted("'{}'", text), type_name(to, dialect)});
  return value;
}

}  // namespace sqlexplain::eval
