#pragma once

#include "tree/node.hpp"

namespace sqlexplain::rows {

/// An operand that a replacement uses twice, as the release refers to it.
ExprRef shared_operand(Tree& tree, ExprRef operand);
/// The operand, if this is such a reference to one. Otherwise null.
ExprRef operand_behind(ExprRef expr);
/// Whether it is such a reference, on any release.
bool is_shared_operand(ExprRef expr);

}  // namespace sqlexplain::rows
