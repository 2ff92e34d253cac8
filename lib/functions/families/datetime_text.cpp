// Functions that read and write dates and timestamps as text.
#include "dialect/runtime_behaviors.hpp"
#include "eval/cast.hpp"
#include "eval/datetime_pattern.hpp"
#include "eval/numbers.hpp"
#include "functions/datetime_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// `to_date` and `to_timestamp` with a pattern go through `unix_timestamp`, so they drop fractions.
constexpr Behavior kPatternsParseToSeconds{before(v3_0)};
/// `to_date` keeps that way for longer.
constexpr Behavior kDatePatternsParseToSeconds{before(v3_1)};
/// `unix_timestamp` and `from_unixtime` give NULL for a pattern that is not valid.
constexpr Behavior kBadPatternsGiveNull{before(v3_0)};

constexpr Parameter kTextOrDatetime = one_of(String, Date, Timestamp, TimestampNtz);
constexpr Parameter kPattern = defaulted(String, string_default<"yyyy-MM-dd HH:mm:ss">);
constexpr std::string_view kExample = "'31/01/2024', 'dd/MM/yyyy'";
constexpr Trait kParses = Trait::TimeZoneAware | Trait::StrictInputs;
constexpr std::string_view kShowsFailure = "{name}({*}, {zone}, {ansi})";

ExprRef now(Tree& tree) { return make_call(tree, Fn::CurrentTimestamp, {}); }

/// Early releases give NULL for a pattern that they cannot read, except in `date_format`.
template <Value (*Compute)(Arguments&)>
Value forgiving_bad_pattern(Arguments& in) {
  in.all();
  try {
    return Compute(in);
  } catch (const SqlError& error) {
    if (!is_failure(error) || in.dialect.has(behavior::kInvalidPatternsFail)) throw;
    if (!in.dialect.has(kBadPatternsGiveNull)) unknown("whether a bad pattern gives NULL");
    return {};
  }
}

Value instant_text(Arguments& in, std::int64_t instant) {
  return in.make_text(
      format_datetime(instant, in.text(1), TimeZone::of_session(in.dialect), in.dialect));
}

Value from_unix_time(Arguments& in) {
  const Int128 instant = Int128{in.integer(0)} * kMicrosPerSecond;
  if (!fits_type(instant, kTimestamp)) unknown("from_unixtime outside the range of timestamps");
  return instant_text(in, static_cast<std::int64_t>(instant));
}

/// The first argument as a timestamp. The pattern matters only for a string.
Value timestamp_argument(Arguments& in, Type type, bool strict) {
  if (in.is_null(0)) return {};
  if (in.type(0) == kDate && type == kTimestamp)
    return cast_value(in[0], kDate, type, CastMode::Legacy, in.evaluator);
  if (in.type(0) == type) return in[0];
  if (!in.type(0).is_string()) unknown("a pattern beside a value of this type");
  if (in.is_null(1)) return {};
  if (const auto instant = parse_datetime(in.text(0), in.text(1), type, in.dialect))
    return Value::of_integer(*instant);
  if (strict && in.dialect.has(behavior::kAnsiChecksParsedText))
    fail(error::kUnparsableTimestamp, {in.text(0), in.text(1)});
  return {};
}

Value unix_time(Arguments& in) {
  const Value instant = timestamp_argument(in, kTimestamp, in.dialect.ansi());
  if (instant.integer() < 0 && instant.integer() % kMicrosPerSecond != 0)
    unknown("the second of a fraction before 1970");
  return instant.is_null() ? instant : Value::of_integer(instant.integer() / kMicrosPerSecond);
}

template <bool Lenient>
Value to_datetime(Arguments& in) {
  const bool strict = !Lenient && in.dialect.ansi();
  if (in.count() == 1) {
    return cast_value(in[0], in.type(0), in.result, strict ? CastMode::Ansi : CastMode::Legacy,
                      in.evaluator);
  }
  const Type parsed = in.result == kDate ? kTimestamp : in.result;
  return cast_value(timestamp_argument(in, parsed, strict), parsed, in.result, CastMode::Legacy,
                    in.evaluator);
}

Value date_format(Arguments& in) { return instant_text(in, in.integer(0)); }

constexpr Function seconds_since_epoch(std::string_view name, Parameter input) {
  return {.name = name,
          .parameters = {input, kPattern},
          .result = kLong,
          .nulls = Nulls::AlwaysUnlessAnsi,
          .traits = kParses,
          .plan = Spelling("").from(v3_1, kShowsFailure),
          .compute = {forgiving_bad_pattern<unix_time>, OnNull::Ask},
          .example = kExample};
}

// Up to 3.2, the analyzer sees only what the call stands for.

ExprRef parsed_instant(Tree& tree, Exprs arguments, const Behavior& to_seconds) {
  if (!tree.dialect.has(to_seconds)) return make_call(tree, "gettimestamp", arguments);
  return tree.cast(make_call(tree, "unix_timestamp", arguments), kTimestamp);
}

ExprRef parsed_timestamp(Tree& tree, Exprs arguments) {
  return arguments.size() == 1 ? tree.cast(arguments[0], kTimestamp)
                               : parsed_instant(tree, arguments, kPatternsParseToSeconds);
}

ExprRef parsed_date(Tree& tree, Exprs arguments) {
  return tree.cast(arguments.size() == 1
                       ? arguments[0]
                       : parsed_instant(tree, arguments, kDatePatternsParseToSeconds),
                   kDate);
}

constexpr Function replaced(std::string_view name, ExprRef (*replacement)(Tree&, Exprs)) {
  return {.name = name,
          .releases = before(v3_3),
          .parameters = {Any, optional(String)},
          .plan = "{name}({0}, {1?})",
          .replacement = replacement,
          .example = kExample};
}

// Later releases cast the written arguments.

enum class OnError : std::uint8_t { FollowMode, GiveNull };

template <OnError Policy>
bool parse_nullable(const CallSite& site) {
  if (any_of(site.call.arguments, is_nullable)) return true;
  if (site.count() > 1) return Policy == OnError::GiveNull || !site.dialect.ansi();
  return cast_may_give_null(site.type(0), site.call.type_argument, site.dialect);
}

/// A number is a count of seconds, but only for a timestamp with a zone.
std::vector<ExpectedType> parse_inputs(const CallSite& site) {
  Alternatives input = kTextOrDatetime.accepts;
  if (site.call.type_argument == kTimestamp) input.push_back(Numeric);
  return {input, String};
}

Mismatch pattern_needs_text(const CallSite& site) {
  if (site.count() == 1 || !site.type(0).is_numeric()) return {};
  return wrong_type(0, kTextOrDatetime.accepts);
}

template <Type (*Result)(const Dialect&), OnError Policy>
constexpr Function parser(std::string_view name, ReleaseSet releases, Spelling plan) {
  return {.name = name,
          .releases = releases,
          .parameters = {kTextOrDatetime, optional(String)},
          .result = carried_type,
          .traits = Trait::TimeZoneAware | Trait::NeverConstant,
          .plan = plan,
          .build = build_typed<Result>,
          .expects = parse_inputs,
          .check = pattern_needs_text,
          .nullable = parse_nullable<Policy>,
          .compute = {to_datetime<Policy == OnError::GiveNull>, OnNull::Ask},
          .example = kExample};
}

template <Type (*Result)(const Dialect&)>
constexpr Function timestamp_parser(std::string_view name, ReleaseSet releases) {
  return parser<Result, OnError::FollowMode>(
      name, releases,
      Spelling("{name}({0}, {1?}, {type}, {zone})")
          .from(v3_4, "{name}({0}, {1?}, {type}, {zone}, {ansi})"));
}

/// What the optimizer makes of a call with a pattern. Its text is the function that errors suggest.
template <bool Lenient>
constexpr Function pattern_parser(std::string_view name) {
  return {.name = name,
          .releases = since(v3_3),
          .parameters = {kTextOrDatetime, String},
          .result = carried_type,
          .nulls = Lenient ? Nulls::Always : Nulls::AlwaysUnlessAnsi,
          .traits = kParses | Trait::Internal,
          .label = "gettimestamp",
          .plan = Lenient ? Spelling("{name}({*}, {type}, {zone}, false)")
                                .from(v4_0, "{name}({*}, {type}, {text}, {zone}, false)")
                          : Spelling("{name}({*}, {type}, {zone}, {ansi})")
                                .from(v4_0, "{name}({*}, {type}, {text}, {zone}, {ansi})"),
          .compute = {to_datetime<Lenient>, OnNull::Ask}};
}

constexpr Function kDatetimeTextRows[] = {
    {.name = "date_format",
     .parameters = {Timestamp, String},
     .result = kString,
     .traits = kZoned,
     .compute = date_format,
     .example = "DATE '2024-01-31', 'dd/MM/yyyy'"},
    {.name = "from_unixtime",
     .parameters = {Long, kPattern},
     .result = kString,
     .nulls = Nulls::Always,
     .traits = kZoned,
     .compute = forgiving_bad_pattern<from_unix_time>,
     .example = "1700000000"},
    seconds_since_epoch("unix_timestamp", defaulted(kTextOrDatetime, now)),
    seconds_since_epoch("to_unix_timestamp", kTextOrDatetime),

    replaced("to_date", parsed_date),
    replaced("to_timestamp", parsed_timestamp),
    {.name = "gettimestamp",
     .releases = between(v3_0, v3_3),
     .parameters = {kTextOrDatetime, String},
     .result = kTimestamp,
     .nulls = Nulls::AlwaysUnlessAnsi,
     .traits = kParses | Trait::Internal,
     .plan = Spelling("")
                 .from(v3_1, kShowsFailure)
                 .from(v3_2, "{name}({*}, TimestampType, {zone}, {ansi})"),
     .compute = {to_datetime<false>, OnNull::Ask}},
    pattern_parser<false>("gettimestamp"),
    pattern_parser<true>("trygettimestamp"),

    parser<fixed_type<kDate>, OnError::FollowMode>(
        "to_date", since(v3_3),
        Spelling("{name}({0}, {1?}, {zone})").from(v3_5, "{name}({0}, {1?}, {zone}, {ansi})")),
    parser<fixed_type<kDate>, OnError::GiveNull>("try_to_date", since(v4_1),
                                                 "{name}({0}, {1?}, {zone}, false)"),
    timestamp_parser<session_timestamp_type>("to_timestamp", since(v3_3)),
    timestamp_parser<fixed_type<kTimestamp>>("to_timestamp_ltz", since(v3_4)),
    timestamp_parser<fixed_type<kTimestampNtz>>("to_timestamp_ntz", since(v3_4)),
    parser<session_timestamp_type, OnError::GiveNull>("try_to_timestamp", since(v3_4),
                                                      "{name}({0}, {1?}, {type}, {zone}, false)"),
};

}  // namespace

Family datetime_text_functions() { return family_of<kDatetimeTextRows>(); }

}  // namespace sqlexplain::rows
