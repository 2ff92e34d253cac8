#pragma once

#include "functions/builtins.hpp"

namespace sqlexplain {

/// Whether Spark knows the expression for a test before it is resolved. LIKE is not among these
/// on the older releases, and no call by name is.
bool is_predicate(ExprRef expr, const Dialect& dialect);

}  // namespace sqlexplain
