#pragma once

#include "parser/statement.hpp"
#include "tree/tree.hpp"

/// Each function raises an `SqlError` of the parse phase on bad or unmodelled SQL.
namespace sqlexplain {

/// Parses one statement without its semicolon. The text is added to the tree's sources.
Statement parse_statement(Source source, Tree& tree);

/// The same for a statement or a condition inside BEGIN … END.
Statement parse_block_part(Source source, Tree& tree);

/// Parses a type such as `array<int>`, or a list of columns such as `a int, b string` as a struct.
Type parse_schema(std::string_view text, Tree& tree);

}  // namespace sqlexplain
