#pragma once

#include <optional>
#include <string>

#include "tree/tree.hpp"

namespace sqlexplain::planner {

/// A condition as a data source is asked for it, such as `GreaterThan(a,1)`. None if it is more
/// than a test of columns against literals. `nested` lets a field of a struct count as a column.
std::optional<std::string> source_filter(ExprRef condition, bool nested, const Dialect& dialect);

}  // namespace sqlexplain::planner
