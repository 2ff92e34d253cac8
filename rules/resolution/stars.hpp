#pragma once

#include "tree/tree.hpp"

namespace sqlexplain {

inline constexpr Patterns kStars = kAny<Star, RegexStar>;

/// Replaces the stars in a select list, and in the arguments of its calls, by the child's columns.
/// `outer` is the operator that holds the subquery, or null.
ExprVector expand_stars(Exprs items, PlanRef child, PlanRef outer);

}  // namespace sqlexplain
