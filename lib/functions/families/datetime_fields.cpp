// Functions that take one field from a date, a timestamp or an interval.
#include "functions/families.hpp"
#include "functions/rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr Type kFractionalSeconds = Type::decimal(8, 6);

constexpr Function date_field(std::string_view name, Fn id = Fn::None,
                              InlineList<Synonym, 3> synonyms = {}) {
  return {.name = name,
          .id = id,
          .synonyms = synonyms,
          .parameters = {Date},
          .result = kInt,
          .traits = Trait::DateField | Trait::NullIntolerant};
}

constexpr Function date_field_name(std::string_view name) {
  Function row = date_field(name);
  row.releases = since(v4_1);
  row.result = kString;
  return row;
}

constexpr Function time_field(std::string_view name, Fn id, Type result = kInt) {
  return {.name = name,
          .id = id,
          .parameters = {AnyTimestamp},
          .result = result,
          .traits = Trait::TimeZoneAware | Trait::NullIntolerant};
}

/// A field that only `extract` reaches.
constexpr Function internal(Function row) {
  row.releases = since(v3_1);
  row.traits = row.traits.on(v3_1) | Trait::Internal;
  return row;
}

constexpr Function interval_field(std::string_view name, Type result, Fn id = Fn::None) {
  return internal({.name = name,
                   .id = id,
                   .parameters = {Any},
                   .result = result,
                   .traits = Trait::NullIntolerant});
}

constexpr Function kRows[] = {
    date_field("year", Fn::Year),
    date_field("quarter", Fn::Quarter),
    date_field("month", Fn::Month),
    date_field("weekofyear", Fn::WeekOfYear),
    date_field("dayofyear"),
    date_field("dayofmonth", Fn::DayOfMonth, {{"day", kEveryRelease, since(v3_1)}}),
    date_field("dayofweek", Fn::DayOfWeek),
    date_field("weekday"),
    internal(date_field("yearofweek")),
    date_field_name("dayname"),
    date_field_name("monthname"),
    time_field("hour", Fn::Hour),
    time_field("minute", Fn::Minute),
    time_field("second", Fn::Second),
    internal(time_field("secondwithfraction", Fn::None, kFractionalSeconds)),

    interval_field("extractintervalyears", kInt),
    interval_field("extractintervalmonths", kByte),
    interval_field("extractintervaldays", kInt),
    interval_field("extractintervalhours", kLong),
    interval_field("extractintervalminutes", kByte),
    interval_field("extractintervalseconds", kFractionalSeconds),
    interval_field("extractansiintervalyears", kInt),
    interval_field("extractansiintervalmonths", kByte),
    interval_field("extractansiintervaldays", kInt, Fn::IntervalDays),
    interval_field("extractansiintervalhours", kByte),
    interval_field("extractansiintervalminutes", kByte),
    interval_field("extractansiintervalseconds", kFractionalSeconds),
};

}  // namespace

List<Function> datetime_field_functions() { return kRows; }

}  // namespace sqlexplain::rows
