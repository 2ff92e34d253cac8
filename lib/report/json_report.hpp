#pragma once

#include "check/judgement.hpp"
#include "report/json_stream.hpp"
#include "report/output.hpp"
#include "report/step_filter.hpp"

namespace sqlexplain {

/// One line of JSON with all that is known about a statement.
void write_json(JsonStream& out, const Analysis& analysis, const std::vector<Finding>& findings,
                const StepFilter& filter);

/// One line of JSON for `check`.
void write_json(Output& out, const Judgement& judgement);

}  // namespace sqlexplain
