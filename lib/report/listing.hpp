#pragma once

#include <vector>

#include "report/output.hpp"

namespace sqlexplain {

using Row = std::vector<std::string>;

inline constexpr std::size_t kWidestColumn = 56;

/// Writes rows with their cells lined up. A cell past `kWidestColumn` does not widen its column.
void write_rows(Output& out, const std::vector<Row>& rows, std::string_view margin = "");

/// Writes a line. On a terminal it is wrapped between words, with the margin before each row.
void write_paragraph(Output& out, std::string_view text, Colour colour,
                     std::string_view margin = "");

/// Such as "== Columns ==", after an empty line.
void write_heading(Output& out, std::string_view title);

}  // namespace sqlexplain
