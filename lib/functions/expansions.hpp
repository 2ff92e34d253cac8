#pragma once

#include "tree/tree.hpp"

/// The functions that the analyzer sees as calls, and the optimizer writes with other functions.
namespace sqlexplain::rows {

/// What `left` and `right` stand for.
ExprRef leftmost(Tree& tree, Exprs arguments);
ExprRef rightmost(Tree& tree, Exprs arguments);

/// The expression that the optimizer puts in place of a call, which may have such calls again. Null
/// if there is none.
ExprRef expansion_of(const Call& call, Tree& tree);

}  // namespace sqlexplain::rows
