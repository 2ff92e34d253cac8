#pragma once

#include "check/side_by_side.hpp"
#include "report/history.hpp"
#include "report/output.hpp"
#include "report/step_filter.hpp"

namespace sqlexplain {

/// One line of JSON with all that is known about a statement. With `at`, it has the histories of
/// the expressions there, and only their steps.
void write_json(Output& out, const Analysis& analysis, const std::vector<Finding>& findings,
                const StepFilter& filter, std::optional<Position> at = std::nullopt);

/// One line of JSON for a statement on two sides, with such an object for each.
void write_json(Output& out, const SideBySide& both, const StepFilter& filter,
                std::optional<Position> at);

/// One line of JSON for `check`.
void write_json(Output& out, const Judgement& judgement);

}  // namespace sqlexplain
