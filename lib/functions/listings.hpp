#pragma once

#include "tree/function.hpp"

namespace sqlexplain {

/// The generator behind a table function that lists what Spark has, such as `collations()`. Null if
/// the release has none of this name, which is in lower case.
const Function* find_listing(std::string_view name, const Dialect& dialect);

}  // namespace sqlexplain
