#pragma once

#include "tree/tree.hpp"

namespace sqlexplain {

/// The struct that `(a, b)` and `struct(a, b)` stand for: a `named_struct` whose fields take the
/// names of their values, or `col1`, `col2` by position. A name that is not known yet is the
/// `NamePlaceholder` marker.
ExprRef make_struct(Tree& tree, Exprs values);

}  // namespace sqlexplain
