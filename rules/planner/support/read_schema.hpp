#pragma once

#include "tree/tree.hpp"

namespace sqlexplain::planner {

/// The struct of these columns, less the nested fields that neither list uses.
Type pruned_schema(Exprs columns, Exprs items, Exprs filters, Tree& tree);

}  // namespace sqlexplain::planner
