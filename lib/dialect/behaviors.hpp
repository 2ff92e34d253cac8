#pragma once

#include "dialect/settings.hpp"

/// The differences between releases that several files ask for. One that a single file uses is
/// declared in that file.
namespace sqlexplain::behavior {

// Syntax.

/// SUBSTRING and TRIM with FROM become the functions themselves, and EXTRACT a call by name.
inline constexpr Behavior kStandardStringCalls{since(v3_0)};
/// CURRENT_TIME is an expression by itself.
inline constexpr Behavior kCurrentTimeKeyword{since(v4_1)};
/// The types TIMESTAMP_NTZ and TIMESTAMP_LTZ.
inline constexpr Behavior kZonelessTimestamps{since(v3_4)};
inline constexpr Behavior kVariantType{since(v4_0)};
inline constexpr Behavior kTimeType{since(v4_1)};
/// ROLLUP, CUBE and GROUPING SETS are items of GROUP BY, which can be mixed and nested.
inline constexpr Behavior kGroupingAnalyticsSyntax{since(v3_2)};
/// The parser, and not a rule, marks the ordinals of ORDER BY and GROUP BY.
inline constexpr Behavior kParserFindsOrdinals{since(v4_1)};
/// TRANSFORM has a whole SELECT below it, and needs no Hive serde.
inline constexpr Behavior kTransformReadsAQuery{since(v3_2)};
/// NOT NULL, REPLACE TABLE, partition transforms, and ALTER TABLE for single columns.
inline constexpr Behavior kStandardTableSyntax{since(v3_0)};
/// WITH RECURSIVE.
inline constexpr Behavior kRecursiveCtes{since(v4_0)};

// Resolution.

/// `grouping__id` is resolved with the columns, not with the functions.
inline constexpr Behavior kGroupingIdIsAFunctionName{since(v3_2)};
/// ResolveReferences, not DeduplicateRelations, gives the right side of a self-join new column ids.
inline constexpr Behavior kReferencesRenewDuplicates{before(v3_2)};
/// In `GROUP BY k HAVING k > 0 ORDER BY max(n)`, the sort can add `max(n)` to the aggregate.
inline constexpr Behavior kSortsSeeAggregateBelowHaving{since(v4_0)};
/// `HAVING max(n) > 0` is resolved by analyzing a copy of the aggregate that selects `max(n) > 0`.
inline constexpr Behavior kAggregatesResolvedByTrial{before(v3_2)};
/// A view casts its query's columns to the stored ones in a projection.
inline constexpr Behavior kViewsProjectTheirColumns{since(v3_2)};
/// A generator can stand in FROM.
inline constexpr Behavior kGeneratorsAreTableFunctions{since(v3_4)};
/// A WITH stays as it was parsed if its main query has neither a table nor a subquery.
inline constexpr Behavior kCtesNeedATableBelow{between(v3_2, v3_3)};
/// A position may stand inside ROLLUP, CUBE and GROUPING SETS, and is checked at once.
inline constexpr Behavior kOrdinalsInGroupingSets{since(v3_2)};
/// `in(a, b)` and `when(a, b)` work as calls by name.
inline constexpr Behavior kInAndWhenCanBeCalled{since(v4_0)};

// Coercion.

/// ANSI coercion casts any string, and follows store assignment for arguments.
inline constexpr Behavior kAnsiCoercesStringColumns{since(v3_3)};
/// A timestamp cast to a small integer type gives NULL on overflow.
inline constexpr Behavior kTimestampToIntMayOverflow{since(v4_0)};
/// Arithmetic takes two different decimal types, with no casts and no CheckOverflow around it.
inline constexpr Behavior kDecimalArithmeticTypesItself{since(v3_4)};

// Printing.

/// The type of an untyped NULL.
inline constexpr Spelling kNullTypeName = Spelling("null").from(v3_2, "void");
/// Lists of names print as `ArrayBuffer(a, b)`.
inline constexpr Behavior kListsShowTheirClass{before(v3_4)};
/// A list inside a list prints as `List(a, b)`, not `[a, b]`.
inline constexpr Behavior kRowsShowTheirClass{before(v3_2)};
/// A made-up column name leaves out the casts that the user did not write.
inline constexpr Behavior kNamesHideImplicitCasts{since(v3_2)};
/// An unresolved relation shows its options and that it is not a stream.
inline constexpr Behavior kRelationsShowOptions{since(v3_1)};
/// A map prints as `Map(k -> v)`, not `[k=v]`.
inline constexpr Behavior kMapsShowTheirClass{before(v3_0)};
/// A call of `struct` prints under that name, and not as `named_struct`.
inline constexpr Behavior kStructShowsItsName{since(v3_0)};

// Values and their text.

/// Dates are Julian until October 1582.
inline constexpr Behavior kHybridCalendar{before(v3_0)};
/// A year in text may have a sign and more than four digits, and no field may be empty.
inline constexpr Behavior kSignedYears{since(v3_2)};
/// Text is trimmed of control characters as well as spaces before it is converted.
inline constexpr Behavior kCastsTrimWhitespace{since(v3_0)};
/// The text of a timestamp may end with a zone's name, and not only with an offset.
inline constexpr Behavior kZoneNamesInTimestamps{since(v3_0)};
/// DATE and TIMESTAMP literals accept what a cast does, and words such as 'epoch'.
inline constexpr Behavior kDatetimeLiteralsReadLikeCasts{since(v3_0)};
/// A cast from a string reads words such as 'epoch' and 'today'.
inline constexpr Behavior kCastsReadDatetimeWords{between(v3_0, v3_2)};
/// A calendar interval counts days apart from microseconds, and prints without weeks.
inline constexpr Behavior kIntervalsKeepDays{since(v3_0)};
/// A whole interval can be one string, as in `INTERVAL '1 day'`.
inline constexpr Behavior kIntervalStringLiterals{since(v3_0)};
/// Besides DAY TO SECOND, there are ranges such as HOUR TO MINUTE.
inline constexpr Behavior kPartialDayTimeRanges{since(v3_0)};
/// Interval strings follow the standard: a sign may precede them, and the first field is unbounded.
inline constexpr Behavior kStandardIntervalStrings{since(v3_2)};
/// An inferred JSON schema has STRING for unknown types and no empty structs, and is given as SQL.
inline constexpr Behavior kInferredSchemasAreTidied{since(v3_0)};

// Evaluation.

/// A cast to FLOAT or DOUBLE reads 'inf', 'infinity' and 'nan' in any letter case.
inline constexpr Behavior kCastsReadInfinityWords{since(v3_0)};
/// In ANSI mode, a decimal is cast to a string without an exponent.
inline constexpr Behavior kAnsiDecimalTextIsPlain{since(v3_4)};
/// A map never holds a key twice.
inline constexpr Behavior kMapKeysAreUnique{since(v3_0)};
/// `ascii` gives a code point, not the first byte.
inline constexpr Behavior kAsciiGivesCodePoint{since(v3_2)};
/// In ANSI mode, casts to dates, timestamps and booleans fail on bad text, as do `abs`, `next_day`
/// and the `make_` functions on bad arguments.
inline constexpr Behavior kAnsiChecksDatesAndSigns{since(v3_2)};
/// In ANSI mode, a divisor of zero fails.
inline constexpr Behavior kAnsiChecksDivision{since(v3_1)};
/// In ANSI mode, `round`, `bround` and `conv` fail when they overflow.
inline constexpr Behavior kAnsiChecksRounding{since(v3_4)};
/// Adding months to the last day of a month gives the last day of the new month.
inline constexpr Behavior kMonthEndsStick{before(v3_0)};
/// `trunc` knows weeks and quarters, and `date_trunc` fractions of a second.
inline constexpr Behavior kMoreTruncationUnits{since(v3_0)};
/// The pattern `DD` prints days from the 100th on, instead of failing.
inline constexpr Behavior kTwoDigitDayOfYearGrows{before(v3_0) | since(v3_3)};
/// Splitting at the empty pattern gives no empty last part.
inline constexpr Behavior kSplitDropsEmptyTail{since(v3_4)};
/// `unhex` reads an odd number of digits as if a 0 came first.
inline constexpr Behavior kUnhexPadsOnTheLeft{since(v3_3)};
/// `sha2` with 224 bits gives hexadecimal digits, like the other lengths.
inline constexpr Behavior kSha224IsHexadecimal{since(v3_2)};
/// `conv` ignores spaces around its digits.
inline constexpr Behavior kConvTrims{since(v3_2)};
/// `regexp_replace` returns an empty string without looking for a match.
inline constexpr Behavior kRegexpReplaceSkipsEmptyText{between(v3_1, v3_2)};
/// Logarithms and powers are computed in the same way on every machine.
inline constexpr Behavior kStrictMath{since(v3_0)};

// The optimizer.

/// IF and CASE that choose between TRUE and FALSE become their condition.
inline constexpr Behavior kBooleanChoicesCollapse{since(v3_2)};
/// ELSE NULL and a CASE without ELSE are the same thing.
inline constexpr Behavior kMissingElseIsNull{since(v3_2)};
/// Plan text lists the members of a set sorted as text, and not in the order of their hashes.
inline constexpr Behavior kSetsPrintSorted{since(v3_2)};
/// A projection that only changes the letter case of names is not lost.
inline constexpr Behavior kProjectionsKeepTheirNames{since(v3_2)};
/// A join key that reads no column of a table counts as one of its partition keys.
inline constexpr Behavior kPrunesByConstantKeys{before(v3_2)};
/// Hive tables are pruned as well as file tables.
inline constexpr Behavior kPrunesHiveTables{since(v3_2)};
/// Outside whole-stage code, subexpression elimination compares the plans of pruning subqueries on
/// the executors, and fails there.
inline constexpr Behavior kEliminationComparesPruningPlans{between(v3_1, v3_2)};

}  // namespace sqlexplain::behavior
