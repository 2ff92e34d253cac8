#pragma once

#include <vector>

#include "tree/tree.hpp"

namespace sqlexplain {

/// The plans that are drawn inside an operator, above its children.
std::vector<PlanRef> plans_inside(PlanRef plan);

}  // namespace sqlexplain
