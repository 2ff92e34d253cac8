#pragma once

#include "engine/rule.hpp"

namespace sqlexplain {

/// The release's optimizer, less the rules that the dialect excludes.
Pipeline optimizer_pipeline(const Dialect& dialect);

/// Whether the release's physical planning is modelled.
bool has_planner(const Dialect& dialect);
/// The strategies, as its first batch, and then the rules on the physical tree.
const Pipeline& planner_pipeline(const Dialect& dialect);

}  // namespace sqlexplain
