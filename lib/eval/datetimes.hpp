#pragma once

#include "eval/evaluator.hpp"
#include "types/time_zone.hpp"

/// Calendar arithmetic that several families share.
namespace sqlexplain::eval {

inline constexpr std::string_view kMonthNames[] = {"January",   "February", "March",    "April",
                                                   "May",       "June",     "July",     "August",
                                                   "September", "October",  "November", "December"};
inline constexpr std::string_view kWeekdayNames[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                     "Friday", "Saturday", "Sunday"};

/// The first year in which the hybrid calendar is wholly Gregorian.
inline constexpr std::int64_t kFirstGregorianYear = 1583;

/// On a hybrid calendar, Spark's functions disagree about older dates, so those are unknown.
CivilDate civil_date(std::int64_t days, const Dialect& dialect);
inline std::int64_t days_of(CivilDate date) { return Calendar().days(date); }
inline std::int64_t day_of_year(CivilDate date) { return days_of(date) - days_of({date.year}) + 1; }

/// Releases with the hybrid calendar find dates in whole milliseconds, rounding towards 1970.
std::int64_t legacy_instant(std::int64_t instant, const Dialect& dialect);

/// The zone in which the fields of this type are read: the session's, or UTC for a type without
/// one.
TimeZone zone_of(Type type, const Dialect& dialect);
TimeZone zone_named(std::string_view id, const Dialect& dialect);
/// Fails outside the range of timestamps.
std::int64_t instant_of(LocalTime time, const TimeZone& zone,
                        std::optional<int> preferred_offset = {});

std::int64_t add_months(std::int64_t days, std::int64_t months, const Dialect& dialect);
/// Months and days move the clock on the wall, and microseconds then move the instant.
std::int64_t add_interval(std::int64_t instant, CalendarInterval interval, const TimeZone& zone,
                          const Dialect& dialect);
/// An interval of any type in parts. The whole days of a day-time interval count as days.
CalendarInterval interval_parts(const Value& interval, Type type);

}  // namespace sqlexplain::eval
