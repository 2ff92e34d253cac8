#pragma once

#include "dialect/settings.hpp"

/// How releases differ in functions on arrays, maps and structs.
namespace sqlexplain::behavior {

using enum Release;

/// In `struct(a)`, a column names its field before it is resolved.
inline constexpr Behavior kStructNamesUnresolvedColumns{since(v3_1)};
/// In `struct(a AS b, s['c'])`, aliases and string subscripts name their fields at once.
inline constexpr Behavior kStructNamesAliasesAndKeys{since(v3_5)};
/// When `struct` is called by name, a field taken from another struct keeps its name.
inline constexpr Behavior kStructNamesResolvedFields{since(v4_1)};
/// A call of `struct` prints under that name, and not as `named_struct`.
inline constexpr Behavior kStructShowsItsName{since(v3_1)};

}  // namespace sqlexplain::behavior
