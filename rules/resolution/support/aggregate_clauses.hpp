#pragma once

#include "engine/context.hpp"

namespace sqlexplain {

/// Rewrites expressions of HAVING or ORDER BY to read the aggregate's output. Returns the select
/// items that the aggregate needs for that and does not have yet.
ExprVector bind_to_aggregate(ExprVector& exprs, PlanRef aggregate, RuleContext& context);
/// The same for HAVING, above an aggregate that ResolveReferences has not seen.
ExprVector bind_having(ExprRef& condition, PlanRef aggregate, RuleContext& context);

/// Whether the expressions have names that ResolveReferences is still to bind.
bool waits_for_references(Exprs exprs, const Dialect& dialect);

/// The clause with new expressions, above the aggregate with the `added` items, which a projection
/// then drops again.
PlanRef clause_above(PlanRef aggregate, Exprs added, PlanRef clause, Exprs exprs);

/// Replaces each `TempResolvedColumn` by its column.
ExprRef without_temp_marks(ExprRef expr, Tree& tree);

/// The select item under which an aggregate computes an expression for a clause above it.
ExprRef pulled_item(ExprRef expr, Tree& tree);
/// The select item at this position, counted from 1, as a key of GROUP BY.
ExprRef as_grouping_key(ExprRef item, std::int64_t position, Tree& tree);

}  // namespace sqlexplain
