// Functions that make a date or a timestamp from its fields.
#include "diagnostics/call_errors.hpp"
#include "eval/datetimes.hpp"
#include "eval/numbers.hpp"
#include "functions/datetime_rows.hpp"

namespace sqlexplain::rows {
namespace {

using Builder = ExprRef (*)(const Invocation&);

/// The seconds of `make_timestamp` have room for any integer.
constexpr Behavior kWideTimestampSeconds{since(v3_2)};

// Timestamps from six fields and a zone.

std::vector<ExpectedType> timestamp_fields(const CallSite& site) {
  const int digits = site.dialect.has(kWideTimestampSeconds) ? 16 : 8;
  return {Int, Int, Int, Int, Int, Type::decimal(digits, 6), String};
}

constexpr std::string_view kFieldsPlan =
    "{name}({0}, {1}, {2}, {3}, {4}, {5}, {6?}, {zone}, {ansi}, {type})";

std::optional<std::int64_t> days_from_fields(Arguments& in) {
  constexpr std::int64_t kLargestYear = 999'999'999;
  const CivilDate date{in.integer(0), static_cast<int>(in.integer(1)),
                       static_cast<int>(in.integer(2))};
  return is_valid(date) && std::abs(date.year) <= kLargestYear ? std::optional(days_of(date))
                                                               : std::nullopt;
}

Value make_date(Arguments& in) {
  const auto days = days_from_fields(in);
  return days ? exact_value(*days, kDate, in.dialect)
              : in.null_or_fail(error::kBadArgument, {"there is no such date"});
}

/// Second 60 is the start of the next minute.
template <bool Lenient>
Value make_timestamp(Arguments& in) {
  const TimeZone zone =
      in.count() > 6 ? zone_named(in.text(6), in.dialect) : zone_of(in.result, in.dialect);
  const auto days = days_from_fields(in);
  const auto micros = static_cast<std::int64_t>(in[5].unscaled());
  if (in.type(5).scale() != 6 || micros < 0 || micros > 1000 * kMicrosPerSecond)
    unknown("make_timestamp of such seconds");
  if (!days || in.integer(3) < 0 || in.integer(3) > 23 || in.integer(4) < 0 || in.integer(4) > 59 ||
      micros > kMicrosPerMinute) {
    return Lenient ? Value() : in.null_or_fail(error::kBadArgument, {"there is no such timestamp"});
  }
  const LocalTime time{*days,
                       in.integer(3) * kMicrosPerHour + in.integer(4) * kMicrosPerMinute + micros};
  return Value::of_integer(instant_of(time, in.result == kTimestampNtz ? TimeZone() : zone));
}

Value timestamp_on_date(Arguments& in) {
  const TimeZone zone =
      in.count() > 2 ? zone_named(in.text(2), in.dialect) : zone_of(in.result, in.dialect);
  return Value::of_integer(instant_of({in.integer(0), in.count() > 1 ? in.integer(1) : 0}, zone));
}

constexpr Function from_fields(std::string_view name, ReleaseSet releases, Builder build) {
  return {.name = name,
          .releases = releases,
          .parameters = {Int, Int, Int, Int, Int, Decimal, optional(String)},
          .result = carried_type,
          .nulls = Nulls::AlwaysUnlessAnsi,
          .traits = kZoned,
          .plan = Spelling("{name}({0}, {1}, {2}, {3}, {4}, {5}, {6?}, {zone})")
                      .from(v3_1, "{name}({0}, {1}, {2}, {3}, {4}, {5}, {6?}, {zone}, {ansi})")
                      .from(v3_2, kFieldsPlan),
          .build = build,
          .expects = timestamp_fields,
          .compute = make_timestamp<false>,
          .example = "2024, 1, 31, 12, 30, 0"};
}

constexpr Function without_zone(Function row) {
  row.parameters = {Int, Int, Int, Int, Int, Decimal};
  return row;
}

constexpr Function never_failing(Function row) {
  row.nulls = Nulls::Always;
  row.compute = make_timestamp<true>;
  row.plan = "{name}({0}, {1}, {2}, {3}, {4}, {5}, {6?}, {zone}, false, {type})";
  return row;
}

// From 4.1 on, the same names also take a date, a time and a zone.

/// Whether the call has the short form, with `least` to `most` arguments, and not six fields.
bool has_short_form(const Invocation& call, std::size_t least, std::size_t most) {
  const std::size_t given = call.arguments.size();
  if (given >= 6) return false;
  if (given >= least && given <= most) return true;
  raise(error::kWrongArgumentCount, call.tree.origin,
        {call.name, "a date and a time, or six fields", std::to_string(given)});
}

constexpr Function with_short_form(std::size_t least, Function row) {
  Parameters parameters;
  for (const Parameter& parameter : row.parameters) {
    parameters.push_back(parameters.size() < least ? parameter : optional(parameter));
  }
  row.parameters = parameters;
  return row;
}

ExprRef build_timestamp(const Invocation& call) {
  return has_short_form(call, 1, 3) ? make_call(call.tree, "timestamp_on_date", call.arguments)
                                    : build_typed<session_timestamp_type>(call);
}

ExprRef build_timestamp_ltz(const Invocation& call) {
  return has_short_form(call, 2, 3) ? make_call(call.tree, "timestamp_on_date", call.arguments)
                                    : build_typed<fixed_type<kTimestamp>>(call);
}

ExprRef build_timestamp_ntz(const Invocation& call) {
  return has_short_form(call, 2, 2) ? make_call(call.tree, "local_time_on_date", call.arguments)
                                    : build_typed<fixed_type<kTimestampNtz>>(call);
}

ExprRef build_try_timestamp_ntz(const Invocation& call) {
  const ExprRef timestamp = build_timestamp_ntz(call);
  return call.arguments.size() == 2 ? make_call(call.tree, "local_time_or_null", {timestamp})
                                    : timestamp;
}

ExprRef build_try_timestamp(const Invocation& call) {
  // Only to raise on a count that fits neither form.
  has_short_form(call, 1, 3);
  return make_call(call.tree, call.function, call.arguments);
}

ExprRef timestamp_or_null(Tree& tree, Exprs arguments) {
  if (arguments.size() < 6) return make_call(tree, "timestamp_on_date", arguments);
  return tree.with(make_call(tree, "timestamp_or_null", arguments), &Call::type_argument,
                   session_timestamp_type(tree.dialect));
}

constexpr Function kTryWithZone =
    never_failing(from_fields("try_make_timestamp_ltz", since(v4_1), build_timestamp_ltz));
constexpr Function kTryWithoutZone = never_failing(
    without_zone(from_fields("try_make_timestamp_ntz", since(v4_1), build_try_timestamp_ntz)));
constexpr Function kTry{.name = "try_make_timestamp",
                        .releases = since(v4_1),
                        .parameters = {Int, Int, Int, Int, Int, Decimal, optional(String)},
                        .plan = "{name}({0}, {1}, {2}, {3}, {4}, {5})",
                        .sql = "{name}({0}, {1}, {2}, {3}, {4}, {5})",
                        .build = build_try_timestamp,
                        .replacement = timestamp_or_null,
                        .example = "2024, 1, 31, 12, 30, 0"};

constexpr Function kDatetimeConstructionRows[] = {
    {.name = "make_date",
     .releases = since(v3_0),
     .parameters = {Int, Int, Int},
     .result = kDate,
     .nulls = Nulls::AlwaysUnlessAnsi,
     .traits = Trait::NullIntolerant,
     .plan = Spelling("").from(v3_1, "{name}({*}, {ansi})"),
     .compute = make_date,
     .example = "2024, 1, 31"},

    from_fields("make_timestamp", between(v3_0, v4_1), build_typed<session_timestamp_type>),
    from_fields("make_timestamp_ltz", between(v3_4, v4_1), build_typed<fixed_type<kTimestamp>>),
    without_zone(from_fields("make_timestamp_ntz", between(v3_4, v4_1),
                             build_typed<fixed_type<kTimestampNtz>>)),

    with_short_form(1, from_fields("make_timestamp", since(v4_1), build_timestamp)),
    with_short_form(2, from_fields("make_timestamp_ltz", since(v4_1), build_timestamp_ltz)),
    with_short_form(
        2, without_zone(from_fields("make_timestamp_ntz", since(v4_1), build_timestamp_ntz))),
    kTryWithZone.limited_to(between(v4_0, v4_1)),
    kTryWithoutZone.limited_to(between(v4_0, v4_1)),
    kTry.limited_to(between(v4_0, v4_1)),
    with_short_form(2, kTryWithZone),
    with_short_form(2, kTryWithoutZone),
    with_short_form(1, kTry),
    lenient("timestamp_or_null", never_failing(from_fields("make_timestamp", since(v4_0), nullptr)),
            make_timestamp<true>),
    {.name = "timestamp_on_date",
     .releases = since(v4_1),
     .parameters = {Date, optional(Time), optional(String)},
     .result = kTimestamp,
     .traits = Trait::Internal | Trait::StrictInputs | Trait::TimeZoneAware | Trait::NeverConstant,
     .label = "make_timestamp",
     .plan = "{name}({0}, {1?}, {2?}, {zone})",
     .compute = timestamp_on_date},
    lenient("local_time_on_date", {.name = "make_timestamp_ntz",
                                   .parameters = {Date, Time},
                                   .result = kTimestampNtz,
                                   .traits = Trait::StrictInputs}),
    lenient("local_time_or_null",
            {.name = "try_make_timestamp_ntz", .parameters = {Any}, .result = kTimestampNtz}),
};

}  // namespace

Family datetime_construction_functions() { return family_of<kDatetimeConstructionRows>(); }

}  // namespace sqlexplain::rows
