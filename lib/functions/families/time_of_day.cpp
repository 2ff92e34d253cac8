// Functions on the TIME type, which Spark ships switched off. It refuses nearly all of them.
#include "functions/datetime_rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr int kFinestPrecision = 6;
constexpr Type kTime = Type::time(kFinestPrecision);

Type current_time_type(const CallSite& site) {
  const ExprRef digits = site.argument(0);
  if (digits->type != kInt || !digits->foldable) return kTime;
  return Type::time(static_cast<int>(constant_value(site, 0).integer()));
}

Mismatch check_precision(const CallSite& site) {
  if (const Mismatch found = present_constant(site, 0)) return found;
  const Value digits = constant_value(site, 0);
  const bool fits = digits.integer() >= 0 && digits.integer() <= kFinestPrecision;
  return fits ? Mismatch{} : out_of_range(0, "between 0 and 6");
}

constexpr Function refused(std::string_view name, Parameters parameters, std::string_view example,
                           Type result = kTime) {
  return {.name = name,
          .releases = since(v4_1),
          .parameters = parameters,
          .result = result,
          .build = refuse_time,
          .example = example};
}

Mismatch time_is_disabled(const CallSite& /*site*/) { return {&error::kTimeFunctionDisabled}; }

/// An operator is refused only after the rule that built it has finished.
constexpr Function refused_operator(std::string_view name, Accept right, Type result,
                                    std::string_view text) {
  return {.name = name,
          .releases = since(v4_1),
          .parameters = {Time, right},
          .result = result,
          .traits = Trait::Internal,
          .plan = text,
          .sql = text,
          .expects = expects_nothing,
          .check = time_is_disabled};
}

constexpr Function kTimeOfDayRows[] = {
    {.name = "current_time",
     .id = Fn::CurrentTime,
     .releases = since(v4_1),
     .synonyms = {{"localtime", since(v4_3)}},
     .parameters = {defaulted(Int, int_default<kFinestPrecision>)},
     .result = current_time_type,
     .nulls = Nulls::Never,
     .traits = Trait::TimeZoneAware,
     .check = check_precision},
    refused("make_time", {Int, Int, Decimal}, "12, 30, 0"),
    refused("to_time", {String, optional(String)}, "'12:30:00'"),
    refused("try_to_time", {String, optional(String)}, "'12:30:00'"),
    refused("time_trunc", {String, Time}, "'hour', TIME '12:30:00'"),
    refused("time_diff", {String, Time, Time}, "'hour', TIME '08:00:00', TIME '12:30:00'", kLong),
    refused_operator("timeaddinterval", DayTime, kTime, "{0} + {1}"),
    refused_operator("subtracttimes", Time,
                     Type::interval(IntervalField::Hour, IntervalField::Second), "{0} - {1}"),
    refused("time_from_seconds", {Numeric}, "0").limited_to(since(v4_2)),
    refused("time_to_seconds", {Time}, "TIME '12:30:00'", kLong).limited_to(since(v4_2)),
    refused("time_from_millis", {Integral}, "0").limited_to(since(v4_2)),
    refused("time_to_millis", {Time}, "TIME '12:30:00'", kLong).limited_to(since(v4_2)),
    refused("time_from_micros", {Integral}, "0").limited_to(since(v4_2)),
    refused("time_to_micros", {Time}, "TIME '12:30:00'", kLong).limited_to(since(v4_2)),
};

}  // namespace

Family time_of_day_functions() { return family_of<kTimeOfDayRows>(); }

}  // namespace sqlexplain::rows
