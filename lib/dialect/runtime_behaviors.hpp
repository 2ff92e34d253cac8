#pragma once

#include "dialect/dialect.hpp"

/// The behaviours that upgrade findings share with one other layer.
namespace sqlexplain::behavior {

/// In ANSI mode, an index past the end fails.
inline constexpr Behavior kAnsiChecksIndexes{since(v3_1)};
/// A view is analyzed under the settings that it was created with.
inline constexpr Behavior kViewsKeepTheirSettings{since(v3_1)};

}  // namespace sqlexplain::behavior
