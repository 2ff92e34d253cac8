// The clock, and functions that truncate or shift a date or a timestamp.
#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "eval/cast.hpp"
#include "eval/datetimes.hpp"
#include "eval/numbers.hpp"
#include "functions/rows.hpp"

namespace sqlexplain::rows {
namespace {

ExprRef build_conversion(const Invocation& call) {
  ExprVector arguments = call.arguments.to_vector();
  if (arguments.size() == 2) {
    arguments.insert(arguments.begin(), make_call(call.tree, "current_timezone", {}));
  }
  return make_call(call.tree, call.function, arguments);
}

/// NaN and the infinities give NULL.
bool seconds_nullable(const CallSite& site) {
  return site.argument(0)->nullable || site.type(0).is_floating();
}

Value last_day(Arguments& in) {
  const CivilDate date = civil_date(in.integer(0), in.dialect);
  return wrapped_value(in.integer(0) + days_in_month(date.year, date.month) - date.day, kDate);
}

Value next_day(Arguments& in) {
  const std::string_view name = in.text(1);
  for (int day = 0; day < 7; ++day) {
    const std::string_view full = kWeekdayNames[day];
    if (equals_ignoring_case(
            name, name.size() == 2 || name.size() == 3 ? full.substr(0, name.size()) : full)) {
      return wrapped_value(in.integer(0) + 1 + floor_mod(day - weekday_of(in.integer(0)) - 1, 7),
                           kDate);
    }
  }
  if (!in.dialect.has(behavior::kAnsiChecksDatesAndSigns)) return {};
  return in.null_or_fail(error::kBadArgument, {formatted("'{}' is not a day of the week", name)});
}

std::optional<std::int64_t> start_of_period(std::int64_t days, std::string_view unit,
                                            const Dialect& dialect) {
  const CivilDate date = civil_date(days, dialect);
  if (contains(Names{"year", "yyyy", "yy"}, unit)) return days_of({date.year});
  if (contains(Names{"month", "mon", "mm"}, unit)) return days_of({date.year, date.month});
  if (unit == "quarter") return days_of({date.year, date.month - (date.month - 1) % 3});
  return unit == "week" ? std::optional(days - weekday_of(days)) : std::nullopt;
}

Value truncate_date(Arguments& in) {
  const std::string unit = to_lower(in.text(1));
  if ((unit == "week" || unit == "quarter") && !in.dialect.has(behavior::kMoreTruncationUnits))
    return {};
  const auto start = start_of_period(in.integer(0), unit, in.dialect);
  return start ? wrapped_value(*start, kDate) : Value();
}

/// Zero for a unit that is longer than a day, or unknown.
std::int64_t micros_in(std::string_view unit, const Dialect& dialect) {
  if (unit == "day" || unit == "dd") return kMicrosPerDay;
  if (unit == "hour") return kMicrosPerHour;
  if (unit == "minute") return kMicrosPerMinute;
  if (unit == "second") return kMicrosPerSecond;
  if (!dialect.has(behavior::kMoreTruncationUnits)) return 0;
  return unit == "millisecond" ? 1000 : (unit == "microsecond" ? 1 : 0);
}

Value truncate_timestamp(Arguments& in) {
  const std::string unit = to_lower(in.text(0));
  const TimeZone zone = TimeZone::of_session(in.dialect);
  if (in.dialect.has(behavior::kHybridCalendar) && (in.integer(1) < 0 || zone.is_region())) {
    unknown("date_trunc before 1970 or in a region, on the hybrid calendar");
  }
  if (in.integer(1) < INT64_MIN + kMicrosPerDay) unknown("date_trunc of the earliest timestamps");
  const LocalTime time = zone.local_time(in.integer(1));
  if (const std::int64_t size = micros_in(unit, in.dialect); size != 0) {
    return Value::of_integer(instant_of({time.days, time.micros - time.micros % size}, zone,
                                        zone.offset_at(in.integer(1))));
  }
  const auto start = start_of_period(time.days, unit, in.dialect);
  return start ? Value::of_integer(instant_of({*start}, zone)) : Value();
}

Value from_utc(Arguments& in) {
  const LocalTime time = zone_named(in.text(1), in.dialect).local_time(in.integer(0));
  return Value::of_integer(instant_of(time, TimeZone()));
}

Value to_utc(Arguments& in) {
  return Value::of_integer(
      instant_of(LocalTime::of(in.integer(0)), zone_named(in.text(1), in.dialect)));
}

/// Early releases pass through the JVM's own zone, which matters around a change of offset.
template <Value (*Shift)(Arguments&)>
Value shift_zone(Arguments& in) {
  if (in.dialect.has(behavior::kHybridCalendar) && TimeZone::of_session(in.dialect).is_region()) {
    unknown("a shift between zones that depends on the zone of the JVM");
  }
  return Shift(in);
}

Value convert_zone(Arguments& in) {
  const std::int64_t instant =
      instant_of(LocalTime::of(in.integer(2)), zone_named(in.text(0), in.dialect));
  return Value::of_integer(
      instant_of(zone_named(in.text(1), in.dialect).local_time(instant), TimeZone()));
}

template <std::int64_t Unit>
Value units_since_epoch(Arguments& in) {
  return Value::of_integer(floor_div(in.integer(0), Unit));
}

template <std::int64_t Unit>
Value timestamp_from_units(Arguments& in) {
  if (in.type(0).is_floating())
    return cast_value(in[0], in.type(0), kTimestamp, CastMode::Legacy, in.evaluator);
  const BigDecimal micros =
      (as_decimal(in[0], in.type(0)) * BigDecimal(Unit)).without_trailing_zeros();
  if (micros.scale() > 0)
    fail(error::kBadArgument, {"a timestamp holds no fraction of a microsecond"});
  return exact_value(whole_part(micros), kTimestamp, in.dialect);
}

constexpr Function zone_shift(std::string_view name, Computation compute) {
  return {.name = name,
          .parameters = {Timestamp, String},
          .result = kTimestamp,
          .traits = Trait::NullIntolerant,
          .compute = compute,
          .example = "TIMESTAMP '2024-01-31 12:30:00', 'Asia/Tokyo'"};
}

/// Converts to or from a count of units since 1970.
constexpr Function epoch(std::string_view name, Accept from, Type to, Computation compute,
                         std::string_view example, Trait traits = kStrictNullIntolerant) {
  return {.name = name,
          .releases = since(v3_1),
          .parameters = {from},
          .result = to,
          .traits = traits,
          .compute = compute,
          .example = example};
}

constexpr Function kDatetimeRows[] = {
    {.name = "current_date",
     .id = Fn::CurrentDate,
     .synonyms = {{"curdate", since(v3_4)}},
     .result = kDate,
     .traits = Trait::TimeZoneAware},
    {.name = "current_timestamp",
     .id = Fn::CurrentTimestamp,
     .synonyms = {{"now", kEveryRelease, since(v3_0)}},
     .result = kTimestamp},
    {.name = "localtimestamp",
     .releases = since(v3_4),
     .result = kTimestampNtz,
     .traits = Trait::TimeZoneAware},
    {.name = "current_timezone",
     .releases = since(v3_1),
     .result = kString,
     .traits = Trait::NeverConstant},

    {.name = "trunc",
     .parameters = {Date, String},
     .result = kDate,
     .nulls = Nulls::Always,
     .compute = truncate_date,
     .example = "DATE '2024-01-31', 'month'"},
    {.name = "date_trunc",
     .parameters = {String, Timestamp},
     .result = kTimestamp,
     .nulls = Nulls::Always,
     .traits = Trait::TimeZoneAware,
     .compute = truncate_timestamp,
     .example = "'hour', TIMESTAMP '2024-01-31 12:30:00'"},
    {.name = "last_day",
     .parameters = {Date},
     .result = kDate,
     .traits = Trait::NullIntolerant | Trait::EntersBranches,
     .compute = last_day,
     .example = "DATE '2024-01-31'"},
    {.name = "next_day",
     .parameters = {Date, String},
     .result = kDate,
     .nulls = Nulls::Always,
     .traits = Trait::NullIntolerant,
     .plan = Spelling("").from(v3_2, "{name}({*}, {ansi})"),
     .compute = next_day,
     .example = "DATE '2024-01-31', 'Monday'"},

    zone_shift("from_utc_timestamp", shift_zone<from_utc>),
    zone_shift("to_utc_timestamp", shift_zone<to_utc>),
    {.name = "convert_timezone",
     .releases = since(v3_4),
     .parameters = {optional(String), String, TimestampNtz},
     .result = kTimestampNtz,
     .traits = Trait::NullIntolerant,
     .build = build_conversion,
     .compute = convert_zone,
     .example = "'UTC', 'Asia/Tokyo', TIMESTAMP_NTZ '2024-01-31 12:30:00'"},

    epoch("unix_date", Date, kInt, units_since_epoch<1>, "DATE '2024-01-31'"),
    epoch("unix_seconds", Timestamp, kLong, units_since_epoch<kMicrosPerSecond>,
          "TIMESTAMP '2024-01-31 12:30:00'"),
    epoch("unix_millis", Timestamp, kLong, units_since_epoch<1000>,
          "TIMESTAMP '2024-01-31 12:30:00'"),
    epoch("unix_micros", Timestamp, kLong, units_since_epoch<1>, "TIMESTAMP '2024-01-31 12:30:00'"),
    epoch("date_from_unix_date", Int, kDate, units_since_epoch<1>, "19753", Trait::NullIntolerant),
    epoch("timestamp_millis", Integral, kTimestamp, timestamp_from_units<1000>, "1700000000000"),
    epoch("timestamp_micros", Integral, kTimestamp, timestamp_from_units<1>, "1700000000000000"),
    {.name = "timestamp_seconds",
     .releases = since(v3_1),
     .parameters = {Numeric},
     .result = kTimestamp,
     .traits = kStrictNullIntolerant,
     .nullable = seconds_nullable,
     .compute = timestamp_from_units<kMicrosPerSecond>,
     .example = "1700000000"},
};

}  // namespace

Family datetime_functions() { return family_of<kDatetimeRows>(); }

}  // namespace sqlexplain::rows
