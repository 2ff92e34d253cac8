#pragma once

#include "engine/rule.hpp"

namespace sqlexplain {

/// The analyzer of the dialect's release, with the coercions of its ANSI mode if that is on.
const Pipeline& analyzer_pipeline(const Dialect& dialect);

}  // namespace sqlexplain
