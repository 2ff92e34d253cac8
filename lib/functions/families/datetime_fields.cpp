// Functions that take one field from a date or a timestamp.
#include "eval/datetimes.hpp"
#include "functions/datetime_rows.hpp"
#include "types/datetime_text.hpp"

namespace sqlexplain::rows {
namespace {

CivilDate date_of(Arguments& in) { return civil_date(in.integer(0), in.dialect); }
int weekday(Arguments& in) { return weekday_of(in.integer(0)); }
/// An ISO week belongs to the year of its Thursday.
CivilDate thursday_of(Arguments& in) {
  return civil_date(in.integer(0) - weekday(in) + 3, in.dialect);
}

/// A time without a date is cast to one of today, but at a fixed offset the day does not matter.
std::optional<std::int64_t> written_time_of_day(Arguments& in) {
  const auto* cast = in.call.arguments[0]->as<Cast>();
  if (cast == nullptr || !cast->child->type.is_string() || cast->to != kTimestamp)
    return std::nullopt;
  const auto written = parse_timestamp(in.evaluator.value_of(cast->child).text(), in.dialect);
  if (!written || written->has_date || written->zone || zone_of(kTimestamp, in.dialect).is_region())
    return std::nullopt;
  return written->time.micros;
}

template <std::int64_t Unit>
Value part_of_time(Arguments& in) {
  auto micros = written_time_of_day(in);
  if (!micros && !in.is_null(0))
    micros = zone_of(in.type(0), in.dialect).local_time(in.integer(0)).micros;
  if (!micros) return {};
  return in.result.is_decimal() ? Value::of_unscaled(*micros % kMicrosPerMinute)
                                : Value::of_integer(*micros / Unit % 60);
}

Value year(Arguments& in) { return Value::of_integer(date_of(in).year); }
Value quarter(Arguments& in) { return Value::of_integer((date_of(in).month + 2) / 3); }
Value month(Arguments& in) { return Value::of_integer(date_of(in).month); }
Value day_of_month(Arguments& in) { return Value::of_integer(date_of(in).day); }
Value ordinal_day(Arguments& in) { return Value::of_integer(day_of_year(date_of(in))); }

Value week_of_year(Arguments& in) {
  return Value::of_integer((day_of_year(thursday_of(in)) + 6) / 7);
}

Value year_of_week(Arguments& in) { return Value::of_integer(thursday_of(in).year); }
Value day_from_sunday(Arguments& in) { return Value::of_integer((weekday(in) + 1) % 7 + 1); }
Value day_from_monday(Arguments& in) { return Value::of_integer(weekday(in)); }
Value day_name(Arguments& in) { return Value::of_text(kWeekdayNames[weekday(in)].substr(0, 3)); }

Value month_name(Arguments& in) {
  return Value::of_text(kMonthNames[date_of(in).month - 1].substr(0, 3));
}

constexpr Function date_field(std::string_view name, Computation compute, Fn id = Fn::None) {
  return {.name = name,
          .id = id,
          .parameters = {Date},
          .result = kInt,
          .traits = Trait::DateField | Trait::NullIntolerant,
          .compute = compute,
          .example = "DATE '2024-01-31'"};
}

constexpr Function date_field_name(std::string_view name, Computation compute) {
  Function row = date_field(name, compute);
  row.releases = since(v4_0);
  row.result = kString;
  return row;
}

/// Spark ignores any argument after the first.
ExprRef build_time_field(const Invocation& call) {
  if (call.arguments[0]->type.is(TypeKind::Time)) return refuse_time(call);
  return make_call(call.tree, call.function, call.arguments.take(1));
}

template <std::int64_t Unit>
constexpr Function time_field(std::string_view name, Fn id, Type result = kInt) {
  return {.name = name,
          .id = id,
          .parameters = {AnyTimestamp},
          .result = result,
          .traits = ByRelease<Trait>(kZoned).from(v4_1, kZoned | Trait::Variadic),
          .build = build_time_field,
          .compute = {part_of_time<Unit>, OnNull::Ask},
          .example = "TIMESTAMP '2024-01-31 12:30:00'"};
}

constexpr Function kDatetimeFieldRows[] = {
    date_field("year", year, Fn::Year),
    date_field("quarter", quarter, Fn::Quarter),
    date_field("month", month, Fn::Month),
    date_field("weekofyear", week_of_year, Fn::WeekOfYear),
    date_field("dayofyear", ordinal_day),
    date_field("dayofmonth", day_of_month, Fn::DayOfMonth).also("day"),
    date_field("dayofweek", day_from_sunday, Fn::DayOfWeek),
    date_field("weekday", day_from_monday),
    internal(date_field("yearofweek", year_of_week)),
    date_field_name("dayname", day_name),
    date_field_name("monthname", month_name),
    time_field<kMicrosPerHour>("hour", Fn::Hour),
    time_field<kMicrosPerMinute>("minute", Fn::Minute),
    time_field<kMicrosPerSecond>("second", Fn::Second),
    internal(time_field<kMicrosPerSecond>("secondwithfraction", Fn::None, kFractionalSeconds)),
};

}  // namespace

Family datetime_field_functions() { return family_of<kDatetimeFieldRows>(); }

}  // namespace sqlexplain::rows
