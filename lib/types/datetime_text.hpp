#pragma once

#include <optional>
#include <string>

#include "types/time_zone.hpp"

namespace sqlexplain {

/// A number that is not negative, with zeros before it.
std::string zero_padded(std::int64_t number, std::size_t width);
/// `.12` for 120,000 microseconds, and nothing for none.
std::string fraction_text(std::int64_t micros);

std::string date_text(std::int64_t days, const Dialect& dialect);
/// `01:02:03.12`.
std::string time_text(std::int64_t micros);
std::string timestamp_text(LocalTime time, const Dialect& dialect);

/// These read what a cast from a string does.
std::optional<std::int64_t> parse_date(std::string_view text, const Dialect& dialect);
std::optional<std::int64_t> parse_time(std::string_view text, const Dialect& dialect);

struct WrittenTimestamp {
  /// The instant, reading the time in `fallback` unless it has a zone of its own.
  std::optional<std::int64_t> instant(const TimeZone& fallback) const;

  LocalTime time;
  std::optional<TimeZone> zone;
  /// Without a date, the time is today's.
  bool has_date = true;
};

std::optional<WrittenTimestamp> parse_timestamp(std::string_view text, const Dialect& dialect);

enum class DatetimeWord : std::uint8_t { Epoch, Now, Today, Tomorrow, Yesterday };

/// Recognizes 'epoch', 'today' and the like, each but 'now' with an optional zone after it.
std::optional<DatetimeWord> parse_datetime_word(std::string_view text, const Dialect& dialect);

}  // namespace sqlexplain
