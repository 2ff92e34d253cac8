#pragma once

#include "tree/function.hpp"
#include "tree/tree.hpp"

/// What the rewrites of UNION, INTERSECT and EXCEPT share.
namespace sqlexplain::optimizer {

/// Null unless the plan is this set operation.
const SetOperation* as_set_operation(PlanRef plan, SetOperator op, bool all);

/// The distinct rows of a join on all columns, in which NULL matches NULL.
PlanRef as_distinct_join(const SetOperation& operation, JoinType type);

/// Gives each row of `columns` as many times as `count` says.
PlanRef repeat_rows(ExprRef count, Exprs columns, PlanRef input);

/// An aggregate function over one column, under a name.
ExprRef named_aggregate(Fn function, ExprRef column, std::string_view name, Tree& tree);

/// Whether a projection can be made on each input of a union instead.
bool can_enter_union(PlanRef projection);
/// Each input of the union, under its own version of a select list.
std::vector<PlanRef> projected_inputs(Exprs items, PlanRef whole);

}  // namespace sqlexplain::optimizer
