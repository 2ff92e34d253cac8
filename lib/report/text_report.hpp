#pragma once

#include "report/answer.hpp"
#include "report/history.hpp"
#include "report/output.hpp"
#include "report/step_filter.hpp"

namespace sqlexplain {

/// The settings that were given to a release, such as "spark.sql.ansi.enabled=true".
std::string settings_text(const Dialect& dialect);

/// The release, and the settings that were given to it.
void write_banner(Output& out, const Dialect& dialect);

/// The line that opens a statement, for input that has several.
void write_statement_heading(Output& out, const Analysis& analysis);

/// What becomes of a statement, in a line or two.
void write_answer(Output& out, const Outcome& outcome);

/// The types that were assumed, and the tables that lack a definition.
void write_basis(Output& out, const Basis& basis);

/// The first few of `plan_caveats`.
void write_caveats(Output& out, List<std::string> caveats);

/// The plans, steps, columns, casts and findings of a statement.
void write_text(Output& out, const Outcome& outcome, const StepFilter& filter);

/// Where two sides part, and why. `steps` picks the steps that are shown for each.
void write_text(Output& out, const SideBySide& both, const StepFilter& steps);

/// `side` names the release, if there are two.
void write_text(Output& out, const History& history, std::string_view side = "");

}  // namespace sqlexplain
