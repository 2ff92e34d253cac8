#include "eval/cast.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "eval/datetimes.hpp"
#include "eval/numbers.hpp"
#include "types/floating_text.hpp"
#include "types/interval_text.hpp"
#include "types/time_zone.hpp"
#include "types/type_text.hpp"
#include "types/value_text.hpp"

namespace sqlexplain::eval {
namespace {

/// Seconds beyond the range of timestamps give the nearest one, and do not wrap around.
constexpr Behavior kTimestampSecondsSaturate{since(v3_0)};

/// Cuts an ANSI interval off at the last field of its type.
Value truncated_interval(std::int64_t amount, Type type) {
  const bool keeps_all = type.end_field() == IntervalField::Second;
  return Value::of_integer(keeps_all ? amount : amount - amount % field_size(type.end_field()));
}

/// One cast between types that are neither strings nor nested.
class ScalarCast {
 public:
  ScalarCast(const Value& value, Type from, Type to, bool strict, const Dialect& dialect)
      : value_(value), from_(from), to_(to), strict_(strict), dialect_(dialect) {}

  Value result() const {
    if (from_ == kDate && !to_.is_datetime()) return {};
    if (to_ == kBoolean) return Value::of_boolean(as_double(value_, from_) != 0);
    if (to_.is_integral()) return to_integer();
    if (to_.is_floating()) return to_real();
    if (to_.is_decimal()) return to_decimal();
    if (to_.is_datetime() && from_.is_datetime()) return between_datetimes();
    if (to_ == kTimestamp) return to_timestamp();
    if (to_.is_ansi_interval()) return to_interval();
    if (to_ == kDate) return {};
    unknown(
        formatted("a cast from {} to {}", type_name(from_, dialect_), type_name(to_, dialect_)));
  }

 private:
  [[noreturn]] void refuse(const ErrorKind& kind) const {
    fail(kind, {scalar_text(value_, from_, dialect_), type_name(to_, dialect_)});
  }

  Value checked(Int128 number) const {
    if (!fits_type(number, to_)) refuse(error::kCastOverflow);
    return wrapped_value(number, to_);
  }

  double seconds() const { return static_cast<double>(value_.integer()) / kMicrosPerSecond; }

  Value real_to_integer() const {
    const double whole = std::trunc(value_.real());
    const double bound = std::ldexp(1, bit_width_of(to_) - 1);
    // The largest long rounds up to the bound when Spark compares with it.
    const bool in_range = whole >= -bound && (whole < bound || (whole == bound && to_ == kLong));
    if (strict_ && !in_range) refuse(error::kCastOverflow);
    return wrapped_value(saturated(whole, to_ == kLong ? kLong : kInt), to_);
  }

  Value to_integer() const {
    if (from_.is_floating()) return real_to_integer();
    if (from_.is_ansi_interval()) return checked(value_.integer() / field_size(from_.end_field()));
    Int128 number = from_.is_decimal() ? whole_part(as_decimal(value_, from_)) : value_.integer();
    if (from_ == kTimestamp) number = floor_div(value_.integer(), kMicrosPerSecond);
    if (strict_) return checked(number);
    const bool gives_null =
        from_ == kTimestamp && dialect_.has(behavior::kTimestampToIntMayOverflow);
    return gives_null && !fits_type(number, to_) ? Value() : wrapped_value(number, to_);
  }

  Value to_real() const {
    if (from_ == kTimestamp) return real_value(seconds(), to_);
    if (from_.is_floating() || to_ == kDouble) return real_value(as_double(value_, from_), to_);
    return Value::of_real(*parse_floating(as_decimal(value_, from_).text(), kFloat));
  }

  Value to_decimal() const {
    if (from_.is_floating() && !std::isfinite(value_.real())) return {};
    if (from_.is_ansi_interval()) {
      const bool has_fraction = from_.end_field() == IntervalField::Second;
      const std::int64_t count =
          value_.integer() / (has_fraction ? 1 : field_size(from_.end_field()));
      return decimal_value(BigDecimal(count, has_fraction ? 6 : 0), to_, true, dialect_);
    }
    const BigDecimal number =
        from_ == kTimestamp ? floating_digits(seconds(), kDouble) : as_decimal(value_, from_);
    return decimal_value(number, to_, strict_, dialect_);
  }

  Value between_datetimes() const {
    const LocalTime time =
        from_ == kDate
            ? LocalTime{value_.integer()}
            : zone_of(from_, dialect_).local_time(legacy_instant(value_.integer(), dialect_));
    if (to_ == kDate) return Value::of_integer(time.days);
    const auto instant = zone_of(to_, dialect_).instant(time);
    if (!instant && Calendar(dialect_).is_hybrid()) unknown("a timestamp that wraps around");
    if (!instant) refuse(error::kCastOverflow);
    return Value::of_integer(*instant);
  }

  Value real_to_timestamp() const {
    const double micros = value_.real() * kMicrosPerSecond;
    if (!std::isfinite(value_.real())) {
      if (strict_) refuse(error::kCastInvalidInput);
      return {};
    }
    if (strict_ && std::abs(micros) > 0x1p63) refuse(error::kCastOverflow);
    return Value::of_integer(saturated(micros, kLong));
  }

  Value to_timestamp() const {
    if (from_ == kBoolean) return value_;
    if (from_.is_floating()) return real_to_timestamp();
    const Int128 micros = whole_part(as_decimal(value_, from_) * BigDecimal(kMicrosPerSecond));
    const bool saturates = from_.is_integral() && dialect_.has(kTimestampSecondsSaturate);
    return wrapped_value(saturates ? std::clamp<Int128>(micros, INT64_MIN, INT64_MAX) : micros,
                         to_);
  }

  Value to_interval() const {
    if (from_.is_ansi_interval()) return truncated_interval(value_.integer(), to_);
    const BigDecimal amount = as_decimal(value_, from_) * BigDecimal(field_size(to_.end_field()));
    return checked(whole_part(amount.with_scale(0)));
  }

  const Value& value_;
  Type from_;
  Type to_;
  bool strict_;
  const Dialect& dialect_;
};

std::string big_endian_bytes(std::int64_t number, Type type) {
  std::string bytes;
  for (int shift = bit_width_of(type) - 8; shift >= 0; shift -= 8)
    bytes += static_cast<char>(number >> shift);
  return bytes;
}

Value cast_parts(Values parts, Type from, Type to, CastMode mode, Evaluator& evaluator) {
  ValueVector converted;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Field& target = field_of_item(to, i);
    converted.push_back(
        cast_value(parts[i], field_of_item(from, i).type, target.type, mode, evaluator));
    if (converted.back().is_null() && !target.nullable && !parts[i].is_null()) {
      unknown("a cast that puts NULL where its type allows none");
    }
  }
  return evaluator.items(converted);
}

Value convert(const Value& value, Type from, Type to, CastMode mode, Evaluator& evaluator) {
  const Dialect& dialect = evaluator.dialect;
  const bool strict = mode != CastMode::Legacy;
  if (to.is_string()) return evaluator.text(cast_text(value, from, mode, dialect));
  if (from.is_string()) return cast_from_text(value.text(), to, strict, dialect);
  if (from.is_nested() && to.is_nested())
    return cast_parts(value.items(), from, to, mode, evaluator);
  if (from.is_integral() && to == kBinary)
    return evaluator.text(big_endian_bytes(value.integer(), from));
  if (from.is(TypeKind::Time) || from.is_nested())
    unknown(formatted("a cast from {}", type_name(from, dialect)));
  return ScalarCast(value, from, to, strict, dialect).result();
}

}  // namespace

Value cast_value(const Value& value, Type from, Type to, CastMode mode, Evaluator& evaluator) {
  if (value.is_null() || from == to) return value;
  try {
    return convert(value, from, to, mode, evaluator);
  } catch (const SqlError& error) {
    if (mode != CastMode::Try || !is_failure(error)) throw;
    return {};
  }
}

}  // namespace sqlexplain::eval
