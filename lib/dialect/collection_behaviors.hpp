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
/// A map's key cannot be a map, or hold one.
inline constexpr Behavior kMapKeysExcludeMaps{since(v3_1)};
/// `array_contains` widens decimals to compare the elements with the value.
inline constexpr Behavior kArrayContainsWidensDecimals{since(v3_1)};
/// `array_compact` says that its result holds no NULL.
inline constexpr Behavior kCompactArrayHasNoNulls{since(v4_1)};
/// `array_append` is an `array_insert`, whose result may always hold NULL.
inline constexpr Behavior kAppendIsInsert{since(v4_1)};
/// The order given to `sort_array` may be any constant, not only a literal.
inline constexpr Behavior kSortOrderMayBeComputed{since(v4_1)};
/// `arrays_zip` names its fields once, when it is built, and shows the names in a plan.
inline constexpr Behavior kZipKeepsFieldNames{since(v3_2)};
/// `array_sort` with a comparator can sort elements that have no order of their own.
inline constexpr Behavior kComparatorSortsAnything{since(v3_5)};
/// A call with a lambda cannot hold a subquery, in the lambda or beside it.
inline constexpr Behavior kLambdaCallsRefuseSubqueries{since(v4_1)};
/// The lambda of `filter` may take the element's index too.
inline constexpr Behavior kFilterPassesIndex{since(v3_1)};
/// A NULL element makes all the columns of `inline` NULL, and their types say so.
inline constexpr Behavior kInlineFollowsNullElements{since(v3_2)};
/// A plan shows whether `size` gives -1 for NULL.
inline constexpr Behavior kSizeShowsNullHandling{since(v3_1)};
/// A plan shows whether `array_sort` lets its comparator give NULL.
inline constexpr Behavior kArraySortShowsNullHandling{since(v3_2)};
/// A call keeps its position when its lambdas are typed, and does not take that of the select item
/// or condition around it.
inline constexpr Behavior kLambdaCallKeepsPosition{since(v4_1)};
/// The delimiters of `str_to_map` must be constants.
inline constexpr Behavior kMapDelimitersAreConstant{until(v3_2)};
/// The select items that replace an outer generator are nullable from the start.
inline constexpr Behavior kOuterColumnsStartNullable{since(v3_2)};
/// The lambda of `aggregate` may differ from the start value in nullability at any depth, and not
/// only in that of its own elements or fields.
inline constexpr Behavior kFoldIgnoresNestedNullability{since(v3_1)};

}  // namespace sqlexplain::behavior
