#pragma once

#include "tree/tree.hpp"

/// Making -0.0 and 0.0, and every NaN, one value in a key that is hashed.
namespace sqlexplain::optimizer {

bool needs_normalizing(ExprRef expr);
ExprRef normalized(ExprRef expr, Tree& tree);

}  // namespace sqlexplain::optimizer
