#pragma once

#include "dialect/runtime_behaviors.hpp"

/// How releases differ in what an expression computes.
namespace sqlexplain::behavior {

using enum Release;

/// A cast to FLOAT or DOUBLE reads 'inf', 'infinity' and 'nan' in any letter case.
inline constexpr Behavior kCastsReadInfinityWords{since(v3_1)};
/// Seconds beyond the range of timestamps give the nearest one, and do not wrap around.
inline constexpr Behavior kTimestampSecondsSaturate{since(v3_1)};
/// In ANSI mode, a decimal is cast to a string without an exponent.
inline constexpr Behavior kAnsiDecimalTextIsPlain{since(v3_5)};
/// A product or quotient of decimals is rounded once, not first to 38 digits and then to its type.
inline constexpr Behavior kDecimalsRoundOnce{since(v3_5)};
/// In ANSI mode, `div` fails on the one quotient that does not fit a bigint.
inline constexpr Behavior kIntegralDivideChecksOverflow{since(v3_2)};
/// Zero and minus zero are equal in every comparison, inside arrays too.
inline constexpr Behavior kZerosAlwaysEqual{since(v3_1)};
/// A constant that fails does no harm in a branch that is not taken.
inline constexpr Behavior kUntakenBranchesMayFail{since(v3_5)};
/// In ANSI mode, looking up a key that a map lacks fails.
inline constexpr Behavior kMissingKeyFails{between(v3_1, v3_2)};
/// A map never holds a key twice.
inline constexpr Behavior kMapKeysAreUnique{since(v3_1)};
/// The release runs on Java 17, which converts angles with one multiplication.
inline constexpr Behavior kAnglesConvertInOneStep{since(v3_5)};
/// `asinh` and `acosh` stay finite where the square of their argument does not.
inline constexpr Behavior kAreaFunctionsAvoidOverflow{since(v4_1)};
/// `try_add` and its kin forgive a failure in their operands too.
inline constexpr Behavior kTryForgivesOperands{until(v3_2)};
/// `ascii` gives a code point, not the first byte.
inline constexpr Behavior kAsciiGivesCodePoint{since(v3_2)};
/// `unix_timestamp` and `from_unixtime` give NULL for a pattern that is not valid.
inline constexpr Behavior kBadPatternsGiveNull{only(v2_4)};
/// `spark-sql` shows a decimal with all the digits of its scale.
inline constexpr Behavior kResultsKeepTrailingZeros{since(v3_1)};

}  // namespace sqlexplain::behavior
