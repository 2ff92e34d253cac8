#pragma once

#include "tree/tree.hpp"

namespace sqlexplain::optimizer {

/// Whether two plans differ at most in the names and ids of their columns.
bool same_result(PlanRef left, PlanRef right);

}  // namespace sqlexplain::optimizer
