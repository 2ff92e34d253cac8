#pragma once

#include "base/function_ref.hpp"
#include "session/session.hpp"

/// BEGIN … END. Each statement inside is analyzed once, in every branch. What only some runs would
/// change is unknown afterwards.
namespace sqlexplain {

/// Whether this is BEGIN … END, on a release that has it.
bool is_block(const WrittenStatement& statement, const Session& session);

/// Calls `run` with each statement inside BEGIN … END, or else with the statement itself. `run` is
/// to run it in each of the sessions, which get its local variables and its branch's state.
void for_each_part(const WrittenStatement& statement, List<Session*> sessions,
                   FunctionRef<void(const WrittenStatement&)> run);

/// Whether a later part says more about the whole than an earlier one. The first error does, then
/// the first part that is not modelled, and then the last query.
bool is_more_telling(const Analysis& later, const Analysis& earlier);

/// Gives the most telling analysis, or null for an empty block. Raises if the structure is wrong.
AnalysisPtr run_block(const WrittenStatement& block, Session& session,
                      const AnalysisOptions& options);

}  // namespace sqlexplain
