#pragma once

#include "dialect/settings.hpp"

namespace sqlexplain::setting {

inline constexpr Setting kPaddingGivesString{
    .key = "spark.sql.legacy.lpadRpadAlwaysReturnString",
    .summary = "lpad and rpad of a binary value give a string.",
    .releases = since(v3_5)};
inline constexpr Setting kZeroIndexInFormat{
    .key = "spark.sql.legacy.allowZeroIndexInFormatString",
    .summary = "format_string accepts the argument index %0$.",
    .releases = since(v3_5)};

}  // namespace sqlexplain::setting

/// How releases differ in number, string and binary functions.
namespace sqlexplain::behavior {

using enum Release;

/// Rounding a decimal leaves room for a carry, and never gives a negative scale.
inline constexpr Behavior kRoundingMakesRoomForCarry{since(v3_5)};
/// What follows WHEN TRUE does not make a CASE nullable.
inline constexpr Behavior kCaseEndsAtTrue{since(v4_1)};
/// `rand()` gets its seed from ResolveRandomSeed, and not when it is looked up.
inline constexpr Behavior kSeedsResolveLate{since(v3_2)};
/// The seed of `rand` and `randn` must be a constant.
inline constexpr Behavior kSeedsMustBeConstant{since(v3_2)};
/// SQL text leaves out a seed that the user did not write.
inline constexpr Behavior kSqlHidesChosenSeed{since(v3_1)};
/// SQL text shows a trim with two arguments as `TRIM(BOTH x FROM y)`.
inline constexpr Behavior kTrimSqlUsesKeywords{since(v3_1)};
/// Plan text shows the optional argument of `btrim` as `Some(…)` or `None`.
inline constexpr Behavior kBtrimShowsOption{only(v3_2)};
/// `lpad` and `rpad` of binary values give a binary value.
inline constexpr Behavior kPadsBinary{since(v3_5), &setting::kPaddingGivesString};
/// SQL text shows the ESCAPE clause of LIKE.
inline constexpr Behavior kLikeSqlShowsEscape{since(v4_1)};
/// The search form of `decode` lets NULL match NULL.
inline constexpr Behavior kDecodeMatchesNull{since(v3_5)};
/// `to_char` also formats dates, timestamps and binary values.
inline constexpr Behavior kToCharTakesDatesAndBinary{since(v4_1)};
/// Encoding a string may give NULL.
inline constexpr Behavior kEncodingMayGiveNull{since(v4_1)};
/// `format_string` refuses the argument index `%0$`.
inline constexpr Behavior kFormatRefusesIndexZero{since(v3_5), &setting::kZeroIndexInFormat};
/// `raise_error` holds an error class and a map of its parameters.
inline constexpr Behavior kRaisedErrorsHaveClass{since(v4_1)};
/// The default message of `assert_true` shows the condition as a column name would.
inline constexpr Behavior kAssertionsShowColumnNames{since(v4_1)};
/// ResolveFunctions itself fails on a wrong number of arguments to a function such as `elt`.
inline constexpr Behavior kLookupChecksEveryCount{since(v4_1)};
/// `in(a, b)` and `when(a, b)` work as calls by name.
inline constexpr Behavior kInAndWhenCanBeCalled{since(v4_1)};
/// `mod` of decimals keeps that name when DecimalPrecision rebuilds it.
inline constexpr Behavior kDecimalModKeepsItsName{only(v3_1)};
/// A `try_cast` of a column has the column's name, as a plain cast does.
inline constexpr Behavior kTryCastKeepsColumnName{since(v3_5)};

}  // namespace sqlexplain::behavior
