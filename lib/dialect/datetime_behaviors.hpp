#pragma once

#include "dialect/settings.hpp"

/// How releases differ in functions on dates, timestamps and time windows.
namespace sqlexplain::behavior {

using enum Release;

/// `to_date` and `to_timestamp` with a pattern go through `unix_timestamp`, so they drop fractions.
inline constexpr Behavior kPatternsParseToSeconds{only(v2_4)};
/// The seconds of `make_timestamp` have room for any integer.
inline constexpr Behavior kWideTimestampSeconds{since(v3_2)};
/// The hours of a calendar interval stop at a day, so they fit a tinyint.
inline constexpr Behavior kIntervalHoursWrap{since(v3_2)};
/// A NULL added to a date, time or timestamp is an interval; in a subtraction it has their type.
inline constexpr Behavior kNullBesideDatetimeIsTyped{since(v4_1)};
/// A time window's start comes from a remainder, not from a division in doubles.
inline constexpr Behavior kWindowStartsByRemainder{since(v3_5)};
/// The bounds of a time window are marked as nullable.
inline constexpr Behavior kWindowBoundsKnownNullable{since(v3_5)};
/// Time windows only filter out NULL where every window is sure to hold its row.
inline constexpr Behavior kWindowsSkipNeedlessBounds{since(v3_5)};
/// Windows that do not overlap drop rows without a time before they are computed.
inline constexpr Behavior kWindowsFilterBeforeProjecting{since(v3_5)};
/// A window can be the time column of another window.
inline constexpr Behavior kWindowsChain{since(v3_5)};
/// A session's gap is cast, and checked to be positive, only where that is needed.
inline constexpr Behavior kSessionsTrustConstantGap{since(v4_1)};

}  // namespace sqlexplain::behavior
