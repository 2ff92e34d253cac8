#pragma once

#include "explain/analysis.hpp"
#include "rules/hazards/pruning_crash.hpp"

namespace sqlexplain {

/// One for each filter of an optimized plan at which dynamic partition pruning crashes.
std::vector<Finding> pruning_findings(PlanRef optimized, const Analysis& analysis);

/// A note that the search for the crash was cut short by this error.
Finding pruning_unchecked(const SqlError& obstacle, const Analysis& analysis);

}  // namespace sqlexplain
