#pragma once

#include "engine/context.hpp"

namespace sqlexplain {

/// Resolves a HAVING condition by analyzing it as the only item of a copy of the aggregate. Returns
/// the select items that it then needs; if there are none, the condition is left as it was.
ExprVector bind_having_by_trial(ExprRef& condition, PlanRef aggregate, RuleContext& context);

/// The same for the sort above an aggregate. Returns the new plan.
PlanRef bind_sort_by_trial(PlanRef sort, RuleContext& context);

}  // namespace sqlexplain
