#pragma once

#include "dialect/settings.hpp"

/// How releases differ in aggregate and window functions.
namespace sqlexplain::behavior {

using enum Release;

/// The second argument of `first` and `last` must be a literal, not just a constant.
inline constexpr Behavior kIgnoreNullsFlagIsLiteral{since(v3_1)};
/// The array that `collect_list` gives is known to hold no NULL.
inline constexpr Behavior kCollectedArrayHasNoNulls{since(v3_1)};
/// An array of percentages must be of a type that holds no NULL.
inline constexpr Behavior kPercentagesHaveNoNulls{since(v3_1)};
/// A plan shows the offset of `lag` negated.
inline constexpr Behavior kLagShowsNegatedOffset{since(v3_1)};

}  // namespace sqlexplain::behavior
