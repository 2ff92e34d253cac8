// Making intervals, scaling them, and taking their fields.
#include <cmath>

#include "eval/datetimes.hpp"
#include "eval/numbers.hpp"
#include "functions/datetime_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// The hours of a calendar interval stop at a day, so they fit a tinyint.
constexpr Behavior kIntervalHoursWrap{since(v3_2)};

constexpr Type kIntervalSeconds = Type::decimal(18, 6);

ExprRef no_seconds(Tree& tree) { return tree.literal(Value::of_unscaled(0), kIntervalSeconds); }

constexpr Parameter kField = defaulted(Int, int_default<0>);
constexpr Parameter kSeconds = defaulted(Decimal, no_seconds);

std::vector<ExpectedType> fields_then_seconds(const CallSite& site) {
  std::vector<ExpectedType> expected(site.count(), Int);
  expected.back() = kIntervalSeconds;
  return expected;
}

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
  const IntervalParts interval = in[0].interval();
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

IntervalParts parts(Arguments& in) {
  IntervalParts interval = interval_parts(in[0], in.type(0));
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

constexpr Function kMakeInterval{
    .name = "make_interval",
    .releases = since(v3_0),
    .parameters = {kField, kField, kField, kField, kField, kField, kSeconds},
    .result = kCalendarInterval,
    .nulls = Nulls::AlwaysUnlessAnsi,
    .traits = Trait::NullIntolerant,
    .plan = Spelling("").from(v3_1, "{name}({*}, {ansi})"),
    .expects = fields_then_seconds,
    .compute = make_interval<false>,
    .example = "1, 6"};

ExprRef interval_or_null(Tree& tree, Exprs arguments) {
  return make_call(tree, "interval_or_null", arguments);
}

constexpr Function calendar_scaling(std::string_view name, Fn id, Computation compute) {
  return {.name = name,
          .id = id,
          .releases = since(v3_0),
          .parameters = {CalendarInterval, Double},
          .result = kCalendarInterval,
          .nulls = Nulls::Always,
          .traits = kOperator,
          .plan = "{name}({*}, {ansi})",
          .compute = compute};
}

constexpr Function ansi_scaling(std::string_view name, Fn id, Accept interval,
                                std::string_view text, Computation compute) {
  return shown_as(text, {.name = name,
                         .id = id,
                         .releases = since(v3_2),
                         .parameters = {interval, Numeric},
                         .result = interval == YearMonth ? kYearMonth : kDayTime,
                         .traits = kOperator,
                         .compute = compute});
}

Type interval_hours_type(const CallSite& site) {
  return site.dialect.has(kIntervalHoursWrap) ? kByte : kLong;
}

constexpr Function interval_field(std::string_view name, ResultType result, Computation compute,
                                  Fn id = Fn::None) {
  return internal({.name = name,
                   .id = id,
                   .parameters = {Any},
                   .result = result,
                   .traits = Trait::NullIntolerant,
                   .compute = compute});
}

constexpr Function kIntervalRows[] = {
    kMakeInterval,
    lenient("interval_or_null", kMakeInterval, make_interval<true>),
    {.name = "try_make_interval",
     .releases = since(v4_0),
     .parameters = {Int, kField, kField, kField, kField, kField, kSeconds},
     .replacement = interval_or_null,
     .example = "1, 6"},
    {.name = "make_ym_interval",
     .releases = since(v3_2),
     .parameters = {kField, kField},
     .result = kYearMonth,
     .traits = Trait::NullIntolerant,
     .compute = make_year_month,
     .example = "1, 6"},
    {.name = "make_dt_interval",
     .releases = since(v3_2),
     .parameters = {kField, kField, kField, kSeconds},
     .result = kDayTime,
     .traits = Trait::NullIntolerant,
     .expects = fields_then_seconds,
     .compute = make_day_time,
     .example = "1, 12"},

    calendar_scaling("multiply_interval", Fn::MultiplyInterval, scale_calendar_interval<false>),
    calendar_scaling("divide_interval", Fn::DivideInterval, scale_calendar_interval<true>),
    ansi_scaling("multiplyyminterval", Fn::MultiplyYearMonth, YearMonth, "({0} * {1})",
                 scale_ansi_interval<false>),
    ansi_scaling("divideyminterval", Fn::DivideYearMonth, YearMonth, "({0} / {1})",
                 scale_ansi_interval<true>),
    ansi_scaling("multiplydtinterval", Fn::MultiplyDayTime, DayTime, "({0} * {1})",
                 scale_ansi_interval<false>),
    ansi_scaling("dividedtinterval", Fn::DivideDayTime, DayTime, "({0} / {1})",
                 scale_ansi_interval<true>),

    interval_field("extractintervalyears", kInt, years),
    interval_field("extractintervalmonths", kByte, months),
    interval_field("extractintervaldays", kInt, days),
    interval_field("extractintervalhours", interval_hours_type, hours),
    interval_field("extractintervalminutes", kByte, minutes),
    interval_field("extractintervalseconds", kFractionalSeconds, seconds),
    interval_field("extractansiintervalyears", kInt, years),
    interval_field("extractansiintervalmonths", kByte, months),
    interval_field("extractansiintervaldays", kInt, days, Fn::IntervalDays),
    interval_field("extractansiintervalhours", kByte, hours),
    interval_field("extractansiintervalminutes", kByte, minutes),
    interval_field("extractansiintervalseconds", kFractionalSeconds, seconds),
};

}  // namespace

Family interval_functions() { return family_of<kIntervalRows>(); }

}  // namespace sqlexplain::rows
