#pragma once

#include "tree/tree.hpp"

namespace sqlexplain::planner {

/// The first call in the expressions that has no generated code, or null.
ExprRef interpreted_call(Exprs exprs, const Dialect& dialect);
/// Each field of a nested column counts.
std::size_t field_count(Exprs columns);
/// Whether rows of these columns are too wide for generated code.
bool has_too_many_fields(Exprs columns, const Dialect& dialect);
/// Whether the operator can be a part of a stage of generated code.
bool can_be_compiled(PlanRef plan);

}  // namespace sqlexplain::planner
