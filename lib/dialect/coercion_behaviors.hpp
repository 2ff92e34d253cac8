#pragma once

#include "dialect/settings.hpp"

/// How releases differ in casts and common types.
namespace sqlexplain::behavior {

using enum Release;

/// ANSI mode changes the coercion rules, and not only what casts do.
inline constexpr Behavior kAnsiModeHasOwnCoercion{since(v3_2)};
/// ANSI coercion casts any string, and follows store assignment for arguments.
inline constexpr Behavior kAnsiCoercesStringColumns{since(v3_5)};
/// Integers and decimals can be cast to and from ANSI intervals.
inline constexpr Behavior kIntervalNumberCasts{since(v3_5)};
/// An integer can be cast to binary.
inline constexpr Behavior kIntegralToBinaryCast{since(v3_1)};
/// ANSI mode can cast an array, map or struct to a string.
inline constexpr Behavior kAnsiCastsNestedToString{since(v3_2)};
/// ANSI mode can cast between timestamps and numbers.
inline constexpr Behavior kAnsiCastsTimestampNumbers{since(v3_5)};
/// An ANSI cast fails instead of giving NULL, so its result is as nullable as its input.
inline constexpr Behavior kAnsiCastKeepsNotNull{since(v3_5)};
/// A cast from the null type does not by itself make a result nullable.
inline constexpr Behavior kNullCastKeepsNullability{since(v3_1)};
/// A timestamp cast to a small integer type gives NULL on overflow.
inline constexpr Behavior kTimestampToIntMayOverflow{since(v4_1)};
/// Casting a nested value to a string needs the time zone if a part of it does.
inline constexpr Behavior kNestedToStringNeedsZone{since(v4_1)};
/// Casts between dates and strings need the time zone.
inline constexpr Behavior kDateTextCastsNeedZone{between(v3_1, v3_5)};
/// Outside ANSI mode, a string and a decimal of scale 0 are compared as doubles too.
inline constexpr Behavior kStringsMeetWholeDecimalsAsDoubles{until(v3_5)};
/// Arithmetic takes two different decimal types, with no casts and no CheckOverflow around it.
inline constexpr Behavior kDecimalArithmeticTypesItself{since(v3_5)};
/// A function that stands for another expression is a constant if that expression is.
inline constexpr Behavior kReplaceablesFold{only(v2_4)};
/// A try_cast that cannot fail is only as nullable as its input.
inline constexpr Behavior kLosslessTryCastKeepsNotNull{since(v3_5)};
/// A subquery is nondeterministic if its plan is.
inline constexpr Behavior kSubqueriesCanBeNondeterministic{since(v3_5)};
/// IN is nullable if a column of its subquery is.
inline constexpr Behavior kInSubqueryFollowsListNulls{since(v3_5)};
/// UNION accepts structs whose fields have other names.
inline constexpr Behavior kUnionIgnoresFieldNames{since(v3_2)};
/// A nested column of a UNION may hold NULL wherever one of its inputs may.
inline constexpr Behavior kUnionMergesNullability{since(v3_1)};
/// An array subscript is not nullable where its element is known not to be.
inline constexpr Behavior kConstantIndexKnowsNulls{since(v3_1)};
/// IN (subquery) widens its two sides as an IN list does, not as a comparison does.
inline constexpr Behavior kInSubqueryWidensLikeInList{since(v3_1)};
/// PromoteStrings, not ImplicitTypeCasts, casts the string operand of abs, signs and numeric
/// aggregates.
inline constexpr Behavior kPromoteStringsCastsUnaryOperands{until(v3_2)};
/// In arithmetic, a string beside an ANSI interval is not cast to double.
inline constexpr Behavior kStringBesideAnsiIntervalStays{since(v4_1)};
/// sum and avg cast their input to bigint or double.
inline constexpr Behavior kSumsWidenTheirInput{until(v3_1)};
/// A comparison of two decimal types casts both sides, even the one that is wide enough.
inline constexpr Behavior kDecimalComparisonCastsBoth{until(v3_2)};
/// ImplicitTypeCasts leaves an operator with a decimal operand to DecimalPrecision.
inline constexpr Behavior kImplicitCastsSkipDecimals{since(v3_1)};
/// The operators above a widened set operation follow its new columns.
inline constexpr Behavior kWideningRenamesColumns{since(v3_1)};
/// A set operation's other columns are widened even if one has no common type.
inline constexpr Behavior kWideningGoesColumnByColumn{since(v3_5)};
/// The casts around IN (subquery) get their time zone at once, not from ResolveTimeZone.
inline constexpr Behavior kInSubqueryCastsHaveZone{since(v4_1)};
/// A column that is bound on trial does not count as one that its operator reads.
inline constexpr Behavior kTrialColumnsAreNotReferences{since(v3_5)};
/// `nullif` and BETWEEN compute their first operand once, and refer to it.
inline constexpr Behavior kSharedOperandsAreNamed{since(v4_1)};

}  // namespace sqlexplain::behavior
