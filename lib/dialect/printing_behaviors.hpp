#pragma once

#include "dialect/settings.hpp"

/// How releases differ in plan text, SQL text and column names.
namespace sqlexplain::behavior {

using enum Release;

/// The type of an untyped NULL.
inline constexpr Spelling kNullTypeName = Spelling("null").from(v3_2, "void");
/// The type of a calendar interval.
inline constexpr Spelling kCalendarIntervalName =
    Spelling("calendarinterval").from(v3_1, "interval");
/// What stands between the fields of `StructType(…)`.
inline constexpr Spelling kStructConstructorSeparator = Spelling(", ").from(v3_5, ",");
/// In SQL text, a struct field's name has no backquotes unless it needs them.
inline constexpr Behavior kFieldSqlQuotesOnlyIfNeeded{since(v3_5)};
/// In SQL text, a struct field says when it cannot be NULL.
inline constexpr Behavior kFieldSqlShowsNotNull{since(v4_1)};
/// How `unresolvedalias(…` ends.
inline constexpr Spelling kUnresolvedAliasEnd = Spelling(", None)").from(v4_1, ")");
/// Lists of names print as `ArrayBuffer(a, b)`.
inline constexpr Behavior kListsShowTheirClass{until(v3_2)};
/// A list inside a list prints as `List(a, b)`, not `[a, b]`.
inline constexpr Behavior kRowsShowTheirClass{until(v3_1)};
/// An unresolved function shows DISTINCT.
inline constexpr Behavior kFunctionsShowDistinct{since(v3_1)};
/// An ANSI cast prints as `ansi_cast`.
inline constexpr Behavior kAnsiCastHasOwnName{between(v3_1, v3_2)};
/// `tempresolvedcolumn` shows whether it has been tried.
inline constexpr Behavior kTempColumnShowsTried{since(v3_5)};
/// In SQL text, `tempresolvedcolumn(a)` is just `a`.
inline constexpr Behavior kSqlHidesTrialMarks{since(v4_1)};
/// ROLLUP and CUBE show which items make up each set.
inline constexpr Behavior kGroupingSetsShowIndexes{since(v3_2)};
/// In SQL text, a column has no backquotes unless it needs them.
inline constexpr Behavior kSqlQuotesOnlyIfNeeded{since(v3_2)};
/// A made-up column name leaves out the casts that the user did not write.
inline constexpr Behavior kNamesHideImplicitCasts{since(v3_2)};
/// In a made-up column name, the arguments of functions such as `nvl` are short too.
inline constexpr Behavior kNamesShortenReplacedCalls{since(v3_1)};
/// In a made-up column name, a typed NULL is just `NULL`.
inline constexpr Behavior kNamesShowBareNull{since(v3_2)};
/// In SQL text, an outer reference shows its column.
inline constexpr Behavior kOuterSqlShowsColumn{since(v3_1)};
/// Names of relations and their aliases print in backquotes.
inline constexpr Behavior kAliasesAreBackquoted{only(v2_4)};
/// An unresolved relation shows its options and that it is not a stream.
inline constexpr Behavior kRelationsShowOptions{since(v3_1)};
/// A resolved relation shows its table's name.
inline constexpr Behavior kRelationsShowName{since(v3_2)};
/// A table's name starts with its catalog.
inline constexpr Behavior kTableNamesShowCatalog{since(v3_5)};
/// The target of an INSERT shows the privileges that it needs.
inline constexpr Behavior kWritesShowPrivileges{since(v3_5)};
/// A table function's name prints as a list of parts.
inline constexpr Behavior kTableFunctionNamesAreLists{since(v3_5)};
/// UNION shows that it does not match columns by name.
inline constexpr Behavior kUnionShowsFlags{since(v3_1)};
/// A map prints as `Map(k -> v)`, not `[k=v]`.
inline constexpr Behavior kMapsShowTheirClass{only(v2_4)};
/// The operator of EXCEPT ALL.
inline constexpr Spelling kExceptAll = Spelling("ExceptAll").from(v3_5, "Except All");
/// The operator of INTERSECT ALL.
inline constexpr Spelling kIntersectAll = Spelling("IntersectAll").from(v3_5, "Intersect All");
/// What stands between a view's columns.
inline constexpr Spelling kViewColumnSeparator = Spelling(",").from(v4_1, ", ");
/// The flags after a CTE definition.
inline constexpr Spelling kCteDefinitionEnd = Spelling("").from(v3_5, ", false");
/// The flags after a CTE reference.
inline constexpr Spelling kCteReferenceEnd =
    Spelling("").from(v3_5, ", false").from(v4_1, ", false, false");
/// A flag after named windows and table functions.
inline constexpr Spelling kTrailingFlag = Spelling("").from(v4_1, ", false");
/// The operator of an unresolved INSERT.
inline constexpr Spelling kInsertOperator =
    Spelling("InsertIntoTable").from(v3_1, "InsertIntoStatement");
/// An unresolved INSERT shows whether it matches columns by name.
inline constexpr Behavior kInsertShowsByName{since(v3_5)};
/// The class of UNPIVOT's lists.
inline constexpr Spelling kUnpivotListClass = Spelling("ArrayBuffer").from(v4_1, "List");
/// A hint can name any join strategy, and prints as `strategy=broadcast`.
inline constexpr Behavior kJoinStrategyHints{since(v3_1)};
/// An error message shows an expression as a made-up column name would.
inline constexpr Behavior kErrorsShowColumnNames{since(v3_5)};
/// A range shows its number of splits only if one was given.
inline constexpr Behavior kRangeOmitsUnsetSplits{since(v4_1)};
/// A relation's alias has backquotes only if there is a dot in it.
inline constexpr Behavior kAliasesQuoteOnlyDots{until(v3_1)};
/// A call of `negative` keeps that name in SQL text.
inline constexpr Behavior kNegativeShowsItsName{since(v3_1)};
/// A reference to a CTE shows how many rows that can have, if there is a known limit.
inline constexpr Behavior kCteReferencesShowRowLimit{since(v4_1)};

}  // namespace sqlexplain::behavior
