#pragma once

#include "dialect/settings.hpp"

/// How releases differ in reading and writing values.
namespace sqlexplain::behavior {

using enum Release;

/// Dates are Julian until October 1582.
inline constexpr Behavior kHybridCalendar{only(v2_4)};
/// A year in text may have a sign and more than four digits, and no field may be empty.
inline constexpr Behavior kSignedYears{since(v3_2)};
/// Text is trimmed of control characters as well as spaces before it is converted.
inline constexpr Behavior kCastsTrimWhitespace{since(v3_1)};
/// The text of a timestamp may end with a zone's name, and not only with an offset.
inline constexpr Behavior kZoneNamesInTimestamps{since(v3_1)};
/// DATE and TIMESTAMP literals accept what a cast does, and words such as 'epoch'.
inline constexpr Behavior kDatetimeLiteralsReadLikeCasts{since(v3_1)};
/// A cast from a string reads words such as 'epoch' and 'today'.
inline constexpr Behavior kCastsReadDatetimeWords{only(v3_1)};
/// Plan text shows dates and timestamps as such, not as counts since 1970.
inline constexpr Behavior kPlansShowDatetimes{since(v3_2)};
/// In SQL text a timestamp is `TIMESTAMP('… 00:00:00.0')`.
inline constexpr Behavior kTimestampSqlIsACall{only(v2_4)};
/// In SQL text a float is `CAST('1.5' AS FLOAT)`, with quotes.
inline constexpr Behavior kFloatSqlIsQuoted{since(v3_1)};
/// Plan text wraps a map literal in `map(…)`.
inline constexpr Behavior kMapLiteralsShowTheirType{since(v3_1)};
/// SQL text spells out an array, map or struct literal as a call.
inline constexpr Behavior kNestedLiteralsAsCalls{since(v3_5)};
/// A calendar interval counts days apart from microseconds, and prints without weeks.
inline constexpr Behavior kIntervalsKeepDays{since(v3_1)};
/// A whole interval can be one string, as in `INTERVAL '1 day'`.
inline constexpr Behavior kIntervalStringLiterals{since(v3_1)};
/// An interval literal may mix `'1-2' YEAR TO MONTH` with other parts.
inline constexpr Behavior kIntervalRangesAddUp{only(v2_4)};
/// Besides DAY TO SECOND, there are ranges such as HOUR TO MINUTE.
inline constexpr Behavior kPartialDayTimeRanges{since(v3_1)};
/// Interval strings follow the standard: a sign may precede them, and the first field is unbounded.
inline constexpr Behavior kStandardIntervalStrings{since(v3_2)};

}  // namespace sqlexplain::behavior
