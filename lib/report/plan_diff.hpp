#pragma once

#include "report/output.hpp"

namespace sqlexplain {

/// Shows the operators that differ between two plan texts, with one line of context. An operator
/// that only moved in the tree is no change, and long lines lose what is far from a changed word.
/// Each line starts with `margin`.
void write_plan_diff(Output& out, std::string_view before, std::string_view after,
                     std::string_view margin);

}  // namespace sqlexplain
