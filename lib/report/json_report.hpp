#pragma once

#include "explain/judgement.hpp"
#include "report/json_writer.hpp"
#include "report/output.hpp"
#include "report/step_filter.hpp"

namespace sqlexplain {

/// Goes up when a field of the JSON output changes its meaning or goes away.
inline constexpr int kJsonFormatVersion = 1;

/// One line of JSON with all that is known about a statement.
void write_json(Output& out, const Analysis& analysis, const StepFilter& filter);

/// One line of JSON for `check`.
void write_json(Output& out, const Judgement& judgement);

/// The fields that say where a statement is.
void write_statement_fields(JsonWriter& json, const Excerpt& statement, Release release);
/// The field `findings`. One that is in another file than the statement names its file.
void write_findings(JsonWriter& json, const std::vector<Finding>& findings,
                    const Location& statement);

}  // namespace sqlexplain
