#pragma once

#include "tree/tree.hpp"

namespace sqlexplain::planner {

/// The first call in the operator that has no generated code, or null.
ExprRef interpreted_call(Exprs exprs, const Dialect& dialect);
/// Whether the operator can be a part of a stage of generated code.
bool can_be_compiled(PlanRef plan);

}  // namespace sqlexplain::planner
