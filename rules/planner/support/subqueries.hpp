#pragma once

#include "engine/context.hpp"

namespace sqlexplain::planner {

/// Runs the whole planner on a subquery, as steps inside the running rule.
PlanRef planned(ExprRef subquery, PlanRef logical, RuleContext& context);
/// Puts a plan under the root that names it, and that into the subquery.
ExprRef with_plan(ExprRef subquery, SubqueryRole role, std::string_view label, PlanRef plan);
/// Rewrites each subquery that still has a logical plan.
PlanRef plan_subqueries(PlanRef root, FunctionRef<ExprRef(ExprRef)> rewrite);

}  // namespace sqlexplain::planner
