// Making intervals, scaling them, and taking their fields.
#include <cmath>

#include "eval/datetimes.hpp"
#include "eval/families.hpp"
#include "eval/numbers.hpp"

namespace sqlexplain::eval {
namespace {

/// The hours, minutes and seconds from `first` on, in microseconds.
Int128 time_fields(Arguments& in, std::size_t first) {
  const Int128 micros =
      whole_part(as_decimal(in[first + 2], in.type(first + 2)) * BigDecimal(kMicrosPerSecond));
  return Int128{in.integer(first)} * kMicrosPerHour +
         Int128{in.integer(first + 1)} * kMicrosPerMinute + micros;
}

template <bool Lenient>
Value make_interval(Arguments& in) {
  const std::int64_t months = in.integer(0) * 12 + in.integer(1);
  const std::int64_t days = in.integer(2) * 7 + in.integer(3);
  const Int128 micros = time_fields(in, 4);
  if (!fits<std::int32_t>(in.integer(0) * 12) || !fits<std::int32_t>(in.integer(2) * 7) ||
      !fits<std::int32_t>(months) || !fits<std::int32_t>(days) || !fits<std::int64_t>(micros)) {
    return Lenient ? Value() : in.null_or_fail(error::kArithmeticOverflow, {"an interval"});
  }
  return Value::of_interval({static_cast<std::int32_t>(months), static_cast<std::int32_t>(days),
                             static_cast<std::int64_t>(micros)});
}

Value make_year_month(Arguments& in) {
  return exact_value(in.integer(0) * 12 + in.integer(1), in.result, in.dialect);
}

Value make_day_time(Arguments& in) {
  return exact_value(Int128{in.integer(0)} * kMicrosPerDay + time_fields(in, 1), in.result,
                     in.dialect);
}

/// A fraction of a month is dropped, and a fraction of a day becomes microseconds.
template <bool Divides>
Value scale_calendar_interval(Arguments& in) {
  const double factor = in.real(1);
  if (Divides && factor == 0) return in.null_or_fail(error::kIntervalDividedByZero);
  const auto scaled = [&](std::int64_t part) {
    return Divides ? static_cast<double>(part) / factor : static_cast<double>(part) * factor;
  };
  const auto whole = [&](double part) {
    if (in.dialect.ansi()) exact_value(saturated(part, kLong), kInt, in.dialect);
    return static_cast<std::int32_t>(saturated(part, kInt));
  };
  const CalendarInterval interval = in[0].interval();
  const std::int32_t days = whole(scaled(interval.days));
  const double micros = scaled(interval.micros) + kMicrosPerDay * (scaled(interval.days) - days);
  const double nearest = std::floor(micros) + (micros - std::floor(micros) >= 0.5 ? 1 : 0);
  return Value::of_interval({whole(scaled(interval.months)), days, saturated(nearest, kLong)});
}

template <bool Divides>
Value scale_ansi_interval(Arguments& in) {
  const Type type = in.type(1);
  if (Divides && as_double(in[1], type) == 0) fail(error::kIntervalDividedByZero);
  if (type.is_floating()) {
    const auto amount = static_cast<double>(in.integer(0));
    const double scaled = std::round(Divides ? amount / in.real(1) : amount * in.real(1));
    if (!(std::abs(scaled) <= 0x1p63))
      fail(error::kBadArgument, {"the result does not fit an interval"});
    return exact_value(static_cast<Int128>(scaled), in.result, in.dialect);
  }
  const BigDecimal amount(in.integer(0));
  const BigDecimal factor = as_decimal(in[1], type);
  return exact_value(
      whole_part((Divides ? amount.divided_by(factor, 1) : amount * factor).with_scale(0)),
      in.result, in.dialect);
}

CalendarInterval parts(Arguments& in) {
  CalendarInterval interval = interval_parts(in[0], in.type(0));

  interval.days = static_cast<std::int32_t>(interval.days + interval.micros / kMicrosPerDay);
  interval.micros %= kMicrosPerDay;
  return interval;
}

Value years(Arguments& in) { return Value::of_integer(parts(in).months / 12); }
Value months(Arguments& in) { return Value::of_integer(parts(in).months % 12); }
Value days(Arguments& in) { return Value::of_integer(parts(in).days); }
Value hours(Arguments& in) { return Value::of_integer(parts(in).micros / kMicrosPerHour); }
Value minutes(Arguments& in) { return Value::of_integer(parts(in).micros / kMicrosPerMinute % 60); }
Value seconds(Arguments& in) { return Value::of_unscaled(parts(in).micros % kMicrosPerMinute); }

constexpr Computation kComputations[] = {
    {"make_interval", make_interval<false>},
    {"interval_or_null", make_interval<true>},
    {"make_ym_interval", make_year_month},
    {"make_dt_interval", make_day_time},
    {"multiply_interval", scale_calendar_interval<false>},
    {"divide_interval", scale_calendar_interval<true>},
    {"multiplyyminterval", scale_ansi_interval<false>},
    {"multiplydtinterval", scale_ansi_interval<false>},
    {"divideyminterval", scale_ansi_interval<true>},
    {"dividedtinterval", scale_ansi_interval<true>},
    {"extractintervalyears", years},
    {"extractintervalmonths", months},
    {"extractintervaldays", days},
    {"extractintervalhours", hours},
    {"extractintervalminutes", minutes},
    {"extractintervalseconds", seconds},
    {"extractansiintervalyears", years},
    {"extractansiintervalmonths", months},
    {"extractansiintervaldays", days},
    {"extractansiintervalhours", hours},
    {"extractansiintervalminutes", minutes},
    {"extractansiintervalseconds", seconds},
};

}  // namespace

List<Computation> interval_computations() { return kComputations; }

}  // namespace sqlexplain::eval
