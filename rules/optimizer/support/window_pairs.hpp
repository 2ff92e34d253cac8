#pragma once

#include "base/function_ref.hpp"
#include "tree/tree.hpp"

namespace sqlexplain::optimizer {

/// For a window over another whose results it does not read, asks `rewrite` for what replaces the
/// two, or null. A projection between them moves above the replacement, and `keeps_order` puts one
/// there in any case.
PlanRef rewrite_window_pair(PlanRef plan, bool keeps_order,
                            FunctionRef<PlanRef(const Window&, const Window&)> rewrite);

}  // namespace sqlexplain::optimizer
