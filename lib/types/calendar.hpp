#pragma once

#include <cstdint>

#include "dialect/dialect.hpp"

namespace sqlexplain {

inline constexpr std::int64_t kMicrosPerSecond = 1'000'000;
inline constexpr std::int64_t kMicrosPerMinute = 60 * kMicrosPerSecond;
inline constexpr std::int64_t kMicrosPerHour = 60 * kMicrosPerMinute;
inline constexpr std::int64_t kMicrosPerDay = 24 * kMicrosPerHour;

/// For a positive divisor.
constexpr std::int64_t floor_div(std::int64_t number, std::int64_t divisor) {
  return number / divisor - (number % divisor < 0 ? 1 : 0);
}
constexpr std::int64_t floor_mod(std::int64_t number, std::int64_t divisor) {
  return number % divisor + (number % divisor < 0 ? divisor : 0);
}

template <class Integer>
constexpr bool fits(__int128_t number) {
  return static_cast<Integer>(number) == number;
}

/// The year before 1 is 0.
struct CivilDate {
  std::int64_t year = 1970;
  int month = 1;
  int day = 1;

  bool operator==(const CivilDate&) const = default;
};

/// Converts between dates and days since 1970.
class Calendar {
 public:
  /// The Gregorian calendar, extended back in time.
  Calendar() = default;
  explicit Calendar(const Dialect& dialect);

  bool is_hybrid() const { return hybrid_; }

  /// A day past the end of its month rolls over into the next.
  std::int64_t days(CivilDate date) const;
  CivilDate date(std::int64_t days) const;

 private:
  bool hybrid_ = false;
};

/// These two are Gregorian.
int days_in_month(std::int64_t year, int month);
bool is_valid(CivilDate date);

/// Monday is 0.
constexpr int weekday_of(std::int64_t days) { return static_cast<int>(floor_mod(days + 3, 7)); }

}  // namespace sqlexplain
