#pragma once

#include "dialect/dialect.hpp"

/// The behaviours that upgrade findings share with one other layer.
namespace sqlexplain::behavior {

/// In ANSI mode, an index past the end fails.
inline constexpr Behavior kAnsiChecksIndexes{since(v3_1)};
/// In ANSI mode, casts to timestamps, the `make_` functions and `parse_url` fail on bad input.
inline constexpr Behavior kAnsiChecksTimestamps{since(v3_1)};
/// A pattern with a letter that has no meaning is an error, and does not give NULL.
inline constexpr Behavior kInvalidPatternsFail{since(v3_1)};
/// In ANSI mode, text that does not match its pattern is an error.
inline constexpr Behavior kAnsiChecksParsedText{since(v3_1)};
/// A view is analyzed under the settings that it was created with.
inline constexpr Behavior kViewsKeepTheirSettings{since(v3_1)};

}  // namespace sqlexplain::behavior
