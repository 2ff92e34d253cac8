#pragma once

#include "dialect/settings.hpp"

/// How releases differ in binding names and in shaping the plan.
namespace sqlexplain::behavior {

using enum Release;

/// An unknown hint counts as resolved, so the operators above it resolve too.
inline constexpr Behavior kHintsDoNotBlockResolution{since(v3_5)};
/// A batch that runs out of passes fails the statement, instead of just stopping.
inline constexpr Behavior kIterationLimitIsAnError{since(v3_1)};
/// VALUES accepts an aliased constant, and functions such as `nvl` of constants.
inline constexpr Behavior kValuesTakeAliasesAndReplaceables{since(v3_5)};

}  // namespace sqlexplain::behavior
