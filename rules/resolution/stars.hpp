#pragma once

#include "tree/tree.hpp"

namespace sqlexplain {

inline constexpr Patterns kStars = kAny<Star, RegexStar>;

/// Replaces the stars in a select list, and in the arguments of its calls, by the child's columns.
ExprVector expand_stars(Exprs items, PlanRef child);

}  // namespace sqlexplain
