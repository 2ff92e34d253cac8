#pragma once

#include "tree/tree.hpp"

namespace sqlexplain::optimizer {

/// For each value of the keys, skips some rows in this order and keeps some after them. Either
/// number may be null.
PlanRef rows_in_range(PlanRef input, Exprs keys, Exprs order, ExprRef skipped, ExprRef count);

}  // namespace sqlexplain::optimizer
