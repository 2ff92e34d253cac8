#pragma once

#include "tree/plans.hpp"

namespace sqlexplain::optimizer {

/// A key over the columns of a leaf.
struct Origin {
  ExprRef key = nullptr;
  PlanRef leaf = nullptr;
};

/// Follows a key down to the first table that gives it, which in a union is the first input's.
Origin origin_of(ExprRef key, PlanRef plan);

/// Whether a join drops the rows of that side that have no match, so that they can go earlier.
bool can_filter_by_keys(JoinType type, bool left);

}  // namespace sqlexplain::optimizer
