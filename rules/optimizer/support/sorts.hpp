#pragma once

#include "tree/plans.hpp"

namespace sqlexplain::optimizer {

/// Drops the sorts whose order would reach the top of the plan.
PlanRef unsorted(PlanRef plan);
/// Whether the rows already come in this order.
bool is_sorted_by(PlanRef plan, Exprs order);

}  // namespace sqlexplain::optimizer
