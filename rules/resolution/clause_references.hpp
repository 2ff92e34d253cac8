#pragma once

#include "engine/context.hpp"

namespace sqlexplain {

/// Binds an operator's names by the whole order of precedence for its clause: input columns, then
/// aliases, columns from further down, and the outer query. For the releases with one such rule.
PlanRef bind_clause(PlanRef plan, RuleContext& context);

}  // namespace sqlexplain
