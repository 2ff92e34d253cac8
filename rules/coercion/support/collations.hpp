#pragma once

#include "engine/rule.hpp"

namespace sqlexplain {

/// Settles collations before a rule that makes up a name or compares expressions, since both depend
/// on them.
extern const Prelude kCollationPrelude;

/// Gives the tree's `default_string` to literals, and to strings that take no collation from an
/// argument.
PlanRef with_default_collation(PlanRef plan);

}  // namespace sqlexplain
