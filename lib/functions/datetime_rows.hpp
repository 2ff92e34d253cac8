#pragma once

#include "diagnostics/datetime_errors.hpp"
#include "dialect/settings.hpp"
#include "functions/rows.hpp"

/// What the tables of date and time functions share.
namespace sqlexplain::rows {

inline constexpr Trait kZoned = Trait::TimeZoneAware | Trait::NullIntolerant;
inline constexpr Type kFractionalSeconds = Type::decimal(8, 6);
inline constexpr Trait kOperator = Trait::Internal | Trait::NullIntolerant;

constexpr Function shown_as(Spelling text, Function row) {
  row.plan = text;
  row.sql = text;
  return row;
}

/// A field that only `extract` reaches.
constexpr Function internal(Function row) {
  row.releases = since(v3_0);
  row.traits = row.traits.on(v3_0) | Trait::Internal;
  return row;
}

/// What a `try_` function stands for. Error messages show it under the plain function's name.
constexpr Function lenient(std::string_view name, Function row,
                           Computation compute = kNotComputed) {
  row.label = row.name;
  row.name = name;
  row.releases = since(v4_0);
  row.nulls = Nulls::Always;
  row.traits = row.traits.on(v4_0) | Trait::Internal;
  row.compute = compute;
  return row;
}

/// What the type name TIMESTAMP means.
inline Type session_timestamp_type(const Dialect& dialect) {
  return dialect.value(setting::kTimestampType) == "TIMESTAMP_NTZ" ? kTimestampNtz : kTimestamp;
}

template <const Type& Fixed>
Type fixed_type(const Dialect& /*dialect*/) {
  return Fixed;
}

/// Builds a call that carries its result type, which plan text shows.
template <Type (*Choose)(const Dialect&)>
ExprRef build_typed(const Invocation& call) {
  return call.tree.make(Call{.function = &call.function,
                             .arguments = call.arguments,
                             .type_argument = Choose(call.tree.dialect)});
}

[[noreturn]] inline ExprRef refuse_time(const Invocation& call) {
  raise(error::kTimeFunctionDisabled, call.tree.origin);
}

}  // namespace sqlexplain::rows
