#pragma once

#include "engine/context.hpp"

namespace sqlexplain {

/// Rewrites expressions of HAVING or ORDER BY to read the aggregate's output. Returns the select
/// items that the aggregate needs for that and does not have yet.
ExprVector bind_to_aggregate(ExprVector& exprs, PlanRef aggregate, RuleContext& context);

/// Replaces each `TempResolvedColumn` by its column.
ExprRef without_trial_marks(ExprRef expr, Tree& tree);

/// The select item under which an aggregate computes an expression for a clause above it.
ExprRef pulled_item(ExprRef expr, Tree& tree);

}  // namespace sqlexplain
