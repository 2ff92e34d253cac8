#pragma once

#include "report/plan_changes.hpp"

namespace sqlexplain {

/// Shows the operators that differ, with one line of context. Long lines lose what is far from a
/// changed word, and on a terminal each is wrapped into `most_rows` at most. Each line starts with
/// `margin`.
void write_plan_diff(Output& out, const PlanChanges& plans, std::string_view margin = "",
                     std::size_t most_rows = SIZE_MAX);

}  // namespace sqlexplain
