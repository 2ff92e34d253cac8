#pragma once

#include "engine/context.hpp"
#include "engine/settled.hpp"

namespace sqlexplain {

/// Applies a stage's coercions to every expression, and passes changed column types upwards.
PlanRef run_coercions(const Stage& stage, SettledBit settled, PlanRef plan, RuleContext& context);

/// Makes every operator use the types that its input columns now have.
PlanRef propagate_types(PlanRef plan);

}  // namespace sqlexplain
