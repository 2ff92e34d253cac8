// What `+` and `-` become on dates and timestamps, and their named relatives.
#include <cmath>

#include "base/text.hpp"
#include "eval/arithmetic.hpp"
#include "eval/datetimes.hpp"
#include "eval/numbers.hpp"
#include "functions/datetime_rows.hpp"
#include "types/interval_text.hpp"

namespace sqlexplain::rows {
namespace {

constexpr Trait kZonedOperator = kOperator | Trait::TimeZoneAware;
constexpr std::string_view kPlus = "{0} + {1}";
constexpr std::string_view kMinus = "{0} - {1}";
constexpr Type kDays = Type::interval(IntervalField::Day, IntervalField::Day);

template <const Type& Ansi>
Type difference_type(const CallSite& site) {
  return site.dialect.enabled(setting::kLegacyInterval) ? kCalendarInterval : Ansi;
}

/// Its operands say nothing about the addition that it stands for, so the caller supplies that.
ExprRef given_addition(Tree& /*tree*/, Exprs arguments) { return arguments.back(); }

constexpr Spelling kDifference = Spelling("").from(v3_2, "({0} - {1})");

Value add_months_to_date(Arguments& in) {
  return exact_value(add_months(in.integer(0), in.integer(1), in.dialect), kDate, in.dialect);
}

Value moved_timestamp(Arguments& in, IntervalParts interval, std::size_t index = 0) {
  return Value::of_integer(
      add_interval(in.integer(index), interval, zone_of(in.type(index), in.dialect), in.dialect));
}

Value add_to_timestamp(Arguments& in) {
  return moved_timestamp(in, interval_parts(in[1], in.type(1)));
}

Value subtract_from_timestamp(Arguments& in) {
  return moved_timestamp(in, negated(in[1], in.type(1), in.dialect).interval());
}

Value add_to_date(Arguments& in) {
  const IntervalParts interval = in[1].interval();
  if (interval.micros == 0) {
    return exact_value(add_months(in.integer(0), interval.months, in.dialect) + interval.days,
                       kDate, in.dialect);
  }
  if (in.dialect.ansi())
    fail(error::kBadArgument, {"in ANSI mode, only whole days can be added to a date"});
  const TimeZone zone = TimeZone::of_session(in.dialect);
  return Value::of_integer(
      zone.local_time(add_interval(instant_of({in.integer(0)}, zone), interval, zone, in.dialect))
          .days);
}

std::int64_t calendar_months_between(CivilDate start, CivilDate end) {
  return (end.year - start.year) * 12 + end.month - start.month;
}

/// As Java's `Period`: whole months, and then days of the same sign.
Value period_between(std::int64_t start_days, std::int64_t end_days, const Dialect& dialect) {
  const CivilDate start = civil_date(start_days, dialect);
  const CivilDate end = civil_date(end_days, dialect);
  std::int64_t months = calendar_months_between(start, end);
  std::int64_t days = end.day - start.day;
  if (months > 0 && days < 0) {
    days = end_days - add_months(start_days, --months, dialect);
  } else if (months < 0 && days > 0) {
    ++months;
    days -= days_in_month(end.year, end.month);
  }
  return Value::of_interval({static_cast<std::int32_t>(months), static_cast<std::int32_t>(days)});
}

Value subtract_dates(Arguments& in) {
  if (in.result == kCalendarInterval)
    return period_between(in.integer(1), in.integer(0), in.dialect);
  return exact_value(Int128{in.integer(0) - in.integer(1)} * kMicrosPerDay, in.result, in.dialect);
}

LocalTime local_time_of(Arguments& in, std::size_t index) {
  return zone_of(in.type(0), in.dialect).local_time(legacy_instant(in.integer(index), in.dialect));
}

Value subtract_timestamps(Arguments& in) {
  if (in.result == kCalendarInterval)
    return Value::of_interval({.micros = wrapped(Int128{in.integer(0)} - in.integer(1), kLong)});
  return exact_value(local_time_of(in, 0).total_micros() - local_time_of(in, 1).total_micros(),
                     in.result, in.dialect);
}

Value months_between(Arguments& in) {
  const TimeZone zone = TimeZone::of_session(in.dialect);
  const auto date_at = [&](std::size_t index) {
    return civil_date(local_time_of(in, index).days, in.dialect);
  };
  const auto is_last = [](CivilDate date) {
    return date.day == days_in_month(date.year, date.month);
  };
  const auto seconds_into_month = [&](std::size_t index) {
    return date_at(index).day * 86'400 +
           (in.integer(index) - instant_of({local_time_of(in, index).days}, zone)) /
               kMicrosPerSecond;
  };
  const auto whole = static_cast<double>(calendar_months_between(date_at(1), date_at(0)));
  if (date_at(0).day == date_at(1).day || (is_last(date_at(0)) && is_last(date_at(1))))
    return Value::of_real(whole);
  const double months =
      whole + static_cast<double>(seconds_into_month(0) - seconds_into_month(1)) / (31 * 86'400);
  return Value::of_real(in[2].boolean() ? std::floor(months * 1e8 + 0.5) / 1e8 + 0.0 : months);
}

IntervalParts named_unit(Arguments& in) {
  const std::string name = to_lower(in.call.text_argument);
  if (name == "quarter") return {.months = 3};
  const IntervalUnit* unit = find_interval_unit(name == "dayofyear" ? "day" : name);
  if (unit == nullptr) unknown(formatted("the unit {}", name));
  return unit->size;
}

Value add_units(Arguments& in) {
  const IntervalParts unit = named_unit(in);
  const Int128 count = in.integer(0);
  if (!fits<std::int32_t>(count * 12)) unknown("timestampadd of so many units");
  if (unit.micros != 0 && zone_of(in.result, in.dialect).is_region())
    unknown("timestampadd of hours or less in a region");
  return moved_timestamp(
      in,
      {static_cast<std::int32_t>(count * unit.months), static_cast<std::int32_t>(count * unit.days),
       static_cast<std::int64_t>(count * unit.micros)},
      1);
}

Value count_units(Arguments& in) {
  if (equals_ignoring_case(in.call.text_argument, "dayofyear"))
    fail(error::kBadArgument, {"a difference cannot be in DAYOFYEAR"});
  const IntervalParts unit = named_unit(in);
  const LocalTime start = local_time_of(in, 0);
  LocalTime end = local_time_of(in, 1);
  if (unit.months == 0) {
    return exact_value(
        (end.total_micros() - start.total_micros()) / (unit.days * kMicrosPerDay + unit.micros),
        kLong, in.dialect);
  }
  if (end.days > start.days && end.micros < start.micros) --end.days;
  if (end.days < start.days && end.micros > start.micros) ++end.days;
  return Value::of_integer(period_between(start.days, end.days, in.dialect).interval().months /
                           unit.months);
}

Value date_add(Arguments& in) { return wrapped_value(in.integer(0) + in.integer(1), kDate); }
Value date_sub(Arguments& in) { return wrapped_value(in.integer(0) - in.integer(1), kDate); }
Value days_between(Arguments& in) { return wrapped_value(in.integer(0) - in.integer(1), kInt); }

/// Where inputs are strict, only the rules for dates cast the number of days.
constexpr Function add_days(std::string_view name, Fn id, ReleaseSet releases, Parameter days,
                            Computation compute, Synonyms synonyms = {}) {
  return {.name = name,
          .id = id,
          .releases = releases,
          .synonyms = synonyms,
          .parameters = {Date, days},
          .result = kDate,
          .traits = ByRelease<Trait>(Trait::EntersBranches)
                        .from(v3_0, kStrictNullIntolerant | Trait::EntersBranches),
          .compute = compute,
          .example = "DATE '2024-01-31', 1"};
}

constexpr Function in_units(Function row) {
  row.traits = kZonedOperator;
  row.plan = "{name}({text}, {*}, {zone})";
  row.sql = "{name}({text}, {*})";
  return row;
}

/// A bare NULL takes the type of its place, and the origin is the start of 1970 unless it is given.
ExprRef build_bucket(const Invocation& call) {
  Tree& tree = call.tree;
  ExprVector arguments = call.arguments.to_vector();
  const bool follows_origin = arguments.size() == 3 && arguments[1]->type.is_null();
  const Type instant =
      arguments[follows_origin ? 2 : 1]->type == kTimestampNtz ? kTimestampNtz : kTimestamp;
  if (arguments.size() == 2)
    arguments.push_back(tree.literal(
        required_value(
            tree.make(Cast{tree.string_literal("1970-01-01"), instant, CastMode::Legacy, true}),
            tree),
        instant));
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (is_null_literal(arguments[i]) && arguments[i]->type.is_null())
      arguments[i] = tree.null_literal(i == 0 ? kDayTime : instant);
  }
  return make_call(tree, call.function, arguments);
}

Mismatch check_bucket(const CallSite& site) {
  if (const Mismatch found = constant_argument<0>(site)) return found;
  if (const Value size = constant_value(site, 0); !size.is_null() && size.integer() <= 0)
    return out_of_range(0, "positive");
  if (const Mismatch found = constant_argument<2>(site)) return found;
  return site.type(1) == site.type(2) ? Mismatch{} : wrong_type(2, site.type(1));
}

constexpr Function kDatetimeArithmeticRows[] = {
    add_days("date_add", Fn::DateAdd, before(v3_0), Int, date_add),
    add_days("date_sub", Fn::DateSub, before(v3_0), Int, date_sub),
    add_days("date_add", Fn::DateAdd, since(v3_0), one_of(Int, Short, Byte), date_add,
             {{"dateadd", since(v3_4)}}),
    add_days("date_sub", Fn::DateSub, since(v3_0), one_of(Int, Short, Byte), date_sub),
    {.name = "add_months",
     .parameters = {Date, Int},
     .result = kDate,
     .traits = Trait::NullIntolerant | Trait::EntersBranches,
     .compute = add_months_to_date,
     .example = "DATE '2024-01-31', 1"},
    {.name = "datediff",
     .synonyms = {{"date_diff", since(v3_4), since(v3_3)}},
     .parameters = {Date, Date},
     .result = kInt,
     .traits = Trait::NullIntolerant | Trait::EntersBranches,
     .compute = days_between,
     .example = "DATE '2024-03-01', DATE '2024-01-31'"},
    {.name = "months_between",
     .parameters = {Timestamp, Timestamp, defaulted(Boolean, boolean_default<true>)},
     .result = kDouble,
     .traits = kZoned,
     .compute = months_between,
     .example = "DATE '2024-03-01', DATE '2024-01-31'"},
    in_units({.name = "timestampadd",
              .id = Fn::TimestampAdd,
              .releases = between(v3_3, v4_0),
              .parameters = {Int, AnyTimestamp},
              .result = type_of_argument<1>,
              .compute = add_units}),
    in_units({.name = "timestampadd",
              .id = Fn::TimestampAdd,
              .releases = since(v4_0),
              .parameters = {Long, AnyTimestamp},
              .result = type_of_argument<1>,
              .compute = add_units}),
    in_units({.name = "timestampdiff",
              .id = Fn::TimestampDiff,
              .releases = since(v3_3),
              .parameters = {Timestamp, Timestamp},
              .result = kLong,
              .compute = count_units}),

    shown_as(kPlus,
             {.name = "timeadd",
              .id = Fn::TimeAdd,
              .releases = before(v3_2),
              .parameters = {Timestamp, CalendarInterval},
              .result = kTimestamp,
              .traits =
                  ByRelease<Trait>(kZonedOperator).from(v3_0, kZonedOperator | Trait::StrictInputs),
              .compute = add_to_timestamp}),
    shown_as(kPlus, {.name = "timeadd",
                     .id = Fn::TimeAdd,
                     .releases = since(v3_2),
                     .parameters = {AnyTimestamp, one_of(CalendarInterval, DayTime)},
                     .result = type_of_argument<0>,
                     .traits = kZonedOperator | Trait::StrictInputs,
                     .compute = add_to_timestamp}),
    shown_as(kMinus,
             {.name = "timesub",
              .id = Fn::TimeSub,
              .releases = before(v3_1),
              .parameters = {Timestamp, CalendarInterval},
              .result = kTimestamp,
              .traits =
                  ByRelease<Trait>(kZonedOperator).from(v3_0, kZonedOperator | Trait::StrictInputs),
              .compute = subtract_from_timestamp}),
    shown_as(kPlus, {.name = "dateaddinterval",
                     .id = Fn::DateAddInterval,
                     .releases = since(v3_0),
                     .parameters = {Date, CalendarInterval},
                     .result = kDate,
                     .traits = kZonedOperator | Trait::StrictInputs,
                     .compute = add_to_date}),
    shown_as(kPlus, {.name = "dateaddyminterval",
                     .id = Fn::DateAddYearMonth,
                     .releases = since(v3_2),
                     .parameters = {Date, YearMonth},
                     .result = kDate,
                     .traits = kOperator,
                     .compute = add_months_to_date}),
    shown_as(kPlus, {.name = "timestampaddyminterval",
                     .id = Fn::TimestampAddYearMonth,
                     .releases = since(v3_2),
                     .parameters = {AnyTimestamp, YearMonth},
                     .result = type_of_argument<0>,
                     .traits = kZonedOperator | Trait::StrictInputs,
                     .compute = add_to_timestamp}),
    shown_as(kMinus, {.name = "datetimesub",
                      .id = Fn::DatetimeSub,
                      .releases = since(v3_1),
                      .parameters = {Any, Any, Any},
                      .traits = Trait::Internal,
                      .replacement = given_addition}),
    shown_as(kDifference, {.name = "subtractdates",
                           .id = Fn::SubtractDates,
                           .releases = since(v3_0),
                           .parameters = {Date, Date},
                           .result = difference_type<kDays>,
                           .traits = kOperator,
                           .compute = subtract_dates}),
    shown_as(kDifference, {.name = "subtracttimestamps",
                           .id = Fn::SubtractTimestamps,
                           .releases = since(v3_0),
                           .parameters = {AnyTimestamp, AnyTimestamp},
                           .result = difference_type<kDayTime>,
                           .traits = ByRelease<Trait>(kOperator | Trait::StrictInputs)
                                         .from(v3_2, kZonedOperator | Trait::StrictInputs),
                           .compute = subtract_timestamps}),

    {.name = "time_bucket",
     .releases = since(v4_2),
     .parameters = {one_of(DayTime, YearMonth), AnyTimestamp, optional(AnyTimestamp)},
     .result = type_of_argument<1>,
     .traits = kStrictNullIntolerant | Trait::TimeZoneAware,
     .build = build_bucket,
     .check = check_bucket,
     .example = "INTERVAL 15 MINUTE, TIMESTAMP '2024-01-31 12:34:56'"},
};

}  // namespace

Family datetime_arithmetic_functions() { return family_of<kDatetimeArithmeticRows>(); }

}  // namespace sqlexplain::rows
