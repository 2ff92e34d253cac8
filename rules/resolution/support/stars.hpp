#pragma once

#include "tree/tree.hpp"

namespace sqlexplain {

/// Replaces the stars in an operator's expressions by the child's columns, or raises where it can
/// have none. `outer` is the operator that holds the subquery, or null.
PlanRef with_stars_expanded(PlanRef plan, PlanRef outer);

}  // namespace sqlexplain
