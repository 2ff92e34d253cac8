#pragma once

#include "tree/tree.hpp"

namespace sqlexplain {

/// Turns an `InlineTable` of resolved expressions into a `LocalRelation`, with one type for each
/// column. A row that the product cannot compute is NULL as a whole.
PlanRef evaluate_inline_table(PlanRef table);

}  // namespace sqlexplain
