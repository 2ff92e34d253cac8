// The clock, and functions that truncate, shift or format a date or a timestamp.
#include "functions/datetime_rows.hpp"
#include "functions/families.hpp"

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

constexpr Function shift_zone(std::string_view name) {
  return {.name = name,
          .parameters = {Timestamp, String},
          .result = kTimestamp,
          .traits = Trait::NullIntolerant};
}

/// Converts to or from a count of units since 1970.
constexpr Function epoch(std::string_view name, Accept from, Type to,
                         Trait traits = kStrictNullIntolerant) {
  return {
      .name = name, .releases = since(v3_1), .parameters = {from}, .result = to, .traits = traits};
}

constexpr Function kRows[] = {
    {.name = "current_date",
     .id = Fn::CurrentDate,
     .synonyms = {{"curdate", since(v3_5)}},
     .result = kDate,
     .traits = Trait::TimeZoneAware},
    {.name = "current_timestamp",
     .id = Fn::CurrentTimestamp,
     .synonyms = {{"now", kEveryRelease, since(v3_1)}},
     .result = kTimestamp},
    {.name = "localtimestamp",
     .releases = since(v3_5),
     .result = kTimestampNtz,
     .traits = Trait::TimeZoneAware},
    {.name = "current_timezone",
     .releases = since(v3_1),
     .result = kString,
     .traits = Trait::NeverConstant},

    {.name = "trunc", .parameters = {Date, String}, .result = kDate, .nulls = Nulls::Always},
    {.name = "date_trunc",
     .parameters = {String, Timestamp},
     .result = kTimestamp,
     .nulls = Nulls::Always,
     .traits = Trait::TimeZoneAware},
    {.name = "last_day", .parameters = {Date}, .result = kDate, .traits = Trait::NullIntolerant},
    {.name = "next_day",
     .parameters = {Date, String},
     .result = kDate,
     .nulls = Nulls::Always,
     .traits = Trait::NullIntolerant,
     .plan = Spelling("").from(v3_2, "{name}({*}, {ansi})")},

    shift_zone("from_utc_timestamp"),
    shift_zone("to_utc_timestamp"),
    {.name = "convert_timezone",
     .releases = since(v3_5),
     .parameters = {optional(String), String, TimestampNtz},
     .result = kTimestampNtz,
     .traits = Trait::NullIntolerant,
     .build = build_conversion},

    {.name = "date_format", .parameters = {Timestamp, String}, .result = kString, .traits = kZoned},
    {.name = "from_unixtime",
     .parameters = {Long, defaulted(String, string_default<"yyyy-MM-dd HH:mm:ss">)},
     .result = kString,
     .nulls = Nulls::Always,
     .traits = kZoned},

    epoch("unix_date", Date, kInt),
    epoch("unix_seconds", Timestamp, kLong),
    epoch("unix_millis", Timestamp, kLong),
    epoch("unix_micros", Timestamp, kLong),
    epoch("date_from_unix_date", Int, kDate, Trait::NullIntolerant),
    epoch("timestamp_millis", Integral, kTimestamp),
    epoch("timestamp_micros", Integral, kTimestamp),
    {.name = "timestamp_seconds",
     .releases = since(v3_1),
     .parameters = {Numeric},
     .result = kTimestamp,
     .traits = kStrictNullIntolerant,
     .nullable = seconds_nullable},
};

}  // namespace

List<Function> datetime_functions() { return kRows; }

}  // namespace sqlexplain::rows
