#pragma once

#include <optional>
#include <string>

#include "types/calendar.hpp"

namespace sqlexplain {

/// What a clock on the wall shows.
struct LocalTime {
  /// Splits microseconds since 1970.
  static LocalTime of(std::int64_t micros) {
    return {floor_div(micros, kMicrosPerDay), floor_mod(micros, kMicrosPerDay)};
  }
  __int128_t total_micros() const { return static_cast<__int128_t>(days) * kMicrosPerDay + micros; }

  std::int64_t days = 0;
  /// Since midnight.
  std::int64_t micros = 0;
};

/// A fixed offset or a region. Only a region reads the time zone database.
class TimeZone {
 public:
  /// UTC.
  TimeZone() = default;
  static TimeZone at_offset(int seconds);
  /// Reads an id as Spark does: `Europe/Paris`, `PST`, `+01:00`, `UTC-8`.
  static std::optional<TimeZone> parse(std::string_view id, const Dialect& dialect);
  /// Raises `unsupported` if the setting names no known zone.
  static TimeZone of_session(const Dialect& dialect);

  bool is_region() const { return !region_.empty(); }
  /// In seconds east of Greenwich.
  int offset_at(std::int64_t instant) const;
  LocalTime local_time(std::int64_t instant) const;
  /// Nothing if it is outside the range of timestamps. A time that the zone skips moves forward.
  /// Of a time that it repeats, the occurrence at `preferred_offset` wins, else the release's
  /// choice.
  std::optional<std::int64_t> instant(LocalTime time,
                                      std::optional<int> preferred_offset = {}) const;

 private:
  std::string region_;
  int offset_ = 0;
  /// Follows `java.util.TimeZone`, which takes the later of two repeated times.
  bool legacy_ = false;
};

/// Microseconds since 1970, by this machine's clock.
std::int64_t current_instant();

}  // namespace sqlexplain
