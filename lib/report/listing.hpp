#pragma once

#include <vector>

#include "report/output.hpp"

namespace sqlexplain {

using Row = std::vector<std::string>;

/// Writes rows with their cells lined up. One very wide cell does not widen its column.
void write_rows(Output& out, const std::vector<Row>& rows, std::string_view margin = "");

/// Such as "== Columns ==", after an empty line.
void write_heading(Output& out, std::string_view title, std::string_view margin = "");

}  // namespace sqlexplain
