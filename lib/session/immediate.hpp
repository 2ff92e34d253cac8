#pragma once

#include "session/session.hpp"

namespace sqlexplain {

/// For an analyzed EXECUTE IMMEDIATE: runs the statement that it holds, and gives the analysis of
/// that. Raises if the text is not known, or the arguments do not fit it.
AnalysisPtr run_immediate(Analysis& outer, Session& session, const AnalysisOptions& options);

}  // namespace sqlexplain
