#pragma once

#include "diagnostics/scalar_errors.hpp"
#include "functions/rows.hpp"

/// Shorthand for the tables of number, string and binary functions.
namespace sqlexplain::rows {

/// The commonest kind of function: it casts its arguments, and gives NULL if one of them is NULL.
constexpr Function scalar(std::string_view name, Parameters parameters, ResultType result,
                          Computation compute, std::string_view example,
                          ReleaseSet releases = kEveryRelease) {
  return {.name = name,
          .releases = releases,
          .parameters = parameters,
          .result = result,
          .traits = Trait::NullIntolerant,
          .compute = compute,
          .example = example};
}

/// Spark computes it by calling a Java method, and knows neither that it is a constant nor that it
/// is not NULL.
constexpr Function java_call(std::string_view name, Parameters parameters, ResultType result,
                             Computation compute, std::string_view example, ReleaseSet releases) {
  return {.name = name,
          .releases = releases,
          .parameters = parameters,
          .result = result,
          .nulls = Nulls::Always,
          .traits = Trait::NeverConstant,
          .compute = compute,
          .example = example};
}

/// Runs `attempt` as in ANSI mode, and gives NULL if it fails.
ExprRef null_on_failure(Tree& tree, ExprRef attempt);

/// The text of an argument that is a constant string. Nothing if it is NULL.
std::optional<std::string_view> constant_text(ExprRef argument, Tree& tree);

bool is_one_character(std::string_view text);

}  // namespace sqlexplain::rows
