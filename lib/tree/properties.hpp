#pragma once

#include "tree/node.hpp"

/// The factory's last step: what follows from a node's kind, members and children.
namespace sqlexplain {

void derive_properties(Expr& expr, Tree& tree);
void derive_properties(Plan& plan);

}  // namespace sqlexplain
