#pragma once

#include <string_view>

#include "dialect/dialect.hpp"

namespace sqlexplain {

/// Names syntax that the release has and the grammar lacks, if the statement may use some.
/// Otherwise empty.
std::string_view unmodelled_syntax_in(std::string_view sql, const Dialect& dialect);

}  // namespace sqlexplain
