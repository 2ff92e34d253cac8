// Functions named after a type, which stand for a cast to it.
#include "diagnostics/call_errors.hpp"
#include "diagnostics/plan_errors.hpp"
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

ExprRef build_cast(const Invocation& call) {
  return call.tree.cast(call.arguments[0], call.function.result.fixed);
}

constexpr Function cast_to(std::string_view name, Type type, std::string_view example) {
  return {
      .name = name, .parameters = {Any}, .result = type, .build = build_cast, .example = example};
}

/// Spark lists `cast` as a function, but only the keyword form works.
ExprRef refuse_call(const Invocation& call) {
  raise(error::kWrongArgumentCount, call.tree.origin,
        {call.name, "a value, AS and a type", "a list of arguments"});
}

/// The TIME type is switched off by default.
ExprRef refuse_time_type(const Invocation& call) {
  raise(error::kTimeTypeDisabled, call.tree.origin);
}

constexpr Function kCastRows[] = {
    {.name = "cast",
     .parameters = {optional(Any)},
     .traits = Trait::Variadic,
     .build = refuse_call,
     .example = "SELECT CAST('7' AS INT)"},
    cast_to("boolean", kBoolean, "'true'"),
    cast_to("tinyint", kByte, "'7'"),
    cast_to("smallint", kShort, "'7'"),
    cast_to("int", kInt, "'7'"),
    cast_to("bigint", kLong, "'7'"),
    cast_to("float", kFloat, "'7'"),
    cast_to("double", kDouble, "'7'"),
    cast_to("decimal", Type::decimal(10, 0), "'7'"),
    cast_to("string", kString, "7"),
    cast_to("binary", kBinary, "'Spark'"),
    cast_to("date", kDate, "'2024-01-31'"),
    cast_to("timestamp", kTimestamp, "'2024-01-31 12:30:00'"),
    {.name = "time",
     .releases = since(v4_1),
     .parameters = {Any},
     .result = Type::time(6),
     .build = refuse_time_type,
     .example = "'12:30:00'"},
};

}  // namespace

Family cast_functions() { return family_of<kCastRows>(); }

}  // namespace sqlexplain::rows
