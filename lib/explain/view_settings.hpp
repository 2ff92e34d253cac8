#pragma once

#include "explain/session.hpp"

namespace sqlexplain {

/// Spark analyzes a view under the settings that it was created with, but a statement has only one
/// dialect here. Raises `unsupported` if that makes a difference to a view that the statement used.
void require_same_view_meanings(const Analysis& analysis, const Session& session);

}  // namespace sqlexplain
