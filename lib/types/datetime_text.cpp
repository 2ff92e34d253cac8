#include "types/datetime_text.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "types/scanner.hpp"

namespace sqlexplain {
namespace {

std::string_view trim_for_cast(std::string_view text, const Dialect& dialect) {
  return dialect.has(behavior::kCastsTrimWhitespace) ? trim(text) : without_spaces(text);
}

/// Reads the fields of a date or a timestamp, and remembers whether all were well formed.
class FieldReader : public Scanner {
 public:
  FieldReader(std::string_view text, const Dialect& dialect)
      : Scanner(trim_for_cast(text, dialect)),
        dialect_(dialect),
        strict_(dialect.has(behavior::kSignedYears)) {}

  bool good() const { return good_; }
  bool has_day() const { return has_day_; }

  std::int64_t date(std::size_t most_year_digits) {
    const bool negative = strict_ && minus();
    const std::string_view year = digits();
    require(year.size() >= 4 && year.size() <= (strict_ ? most_year_digits : 4));
    CivilDate date{good_ ? static_cast<std::int64_t>(digits_value(year)) * (negative ? -1 : 1) : 0};
    if (skip('-')) {
      date.month = field(12);
      has_day_ = skip('-');
      if (has_day_) date.day = field(31);
    }
    require(is_valid(date));
    return Calendar(dialect_).days(date);
  }

  /// Only a time with seconds may be followed by a zone.
  std::int64_t time() {
    std::int64_t micros = field(23) * kMicrosPerHour;
    if (skip(':')) {
      micros += field(59) * kMicrosPerMinute;
      if (skip(':')) {
        micros += field(59) * kMicrosPerSecond;
        return micros + (skip('.') ? fraction_value(digits(), 6) : 0);
      }
    }
    require(done());
    return micros;
  }

  std::optional<TimeZone> zone() {
    if (done()) return std::nullopt;
    if (dialect_.has(behavior::kZoneNamesInTimestamps) &&
        (strict_ || (peek() != '+' && peek() != '-'))) {
      auto zone = TimeZone::parse(trim(rest()), dialect_);
      require(zone.has_value());
      return zone;
    }
    if (rest() == "Z") return TimeZone();
    require(peek() == '+' || peek() == '-');
    const int sign = minus() ? -1 : 1;
    int seconds = field(23) * 3600;
    if (skip(':')) seconds += field(59) * 60;
    require(done() && (seconds <= 18 * 3600 || !dialect_.has(behavior::kZoneNamesInTimestamps)));
    return TimeZone::at_offset(sign * seconds);
  }

  void require(bool condition) { good_ = good_ && condition; }

 private:
  int field(int largest) {
    const std::string_view text = digits();
    require(digits_value(text) <= largest && (!strict_ || text.size() == 1 || text.size() == 2));
    return good_ ? static_cast<int>(digits_value(text)) : 0;
  }

  const Dialect& dialect_;
  bool strict_;
  bool good_ = true;
  bool has_day_ = false;
};

bool starts_with_time(Scanner scanner) {
  scanner.digits();
  return scanner.peek() == ':';
}

}  // namespace

std::string zero_padded(std::int64_t number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string fraction_text(std::int64_t micros) {
  if (micros == 0) return "";
  const std::string digits = zero_padded(micros, 6);
  return "." + digits.substr(0, digits.find_last_not_of('0') + 1);
}

std::string date_text(std::int64_t days, const Dialect& dialect) {
  const Calendar calendar(dialect);
  const CivilDate date = calendar.date(days);
  // The hybrid calendar shows the year of the era, without the era.
  const std::int64_t year = calendar.is_hybrid() && date.year < 1 ? 1 - date.year : date.year;
  const std::string_view sign = year < 0 ? "-" : (year > 9999 && !calendar.is_hybrid() ? "+" : "");
  return formatted("{}{}-{}-{}", sign, zero_padded(std::abs(year), 4), zero_padded(date.month, 2),
                   zero_padded(date.day, 2));
}

std::string time_text(std::int64_t micros) {
  return formatted("{}:{}:{}{}", zero_padded(micros / kMicrosPerHour, 2),
                   zero_padded(micros / kMicrosPerMinute % 60, 2),
                   zero_padded(micros / kMicrosPerSecond % 60, 2),
                   fraction_text(micros % kMicrosPerSecond));
}

std::string timestamp_text(LocalTime time, const Dialect& dialect) {
  return formatted("{} {}", date_text(time.days, dialect), time_text(time.micros));
}

std::optional<std::int64_t> parse_date(std::string_view text, const Dialect& dialect) {
  FieldReader reader(text, dialect);
  const std::int64_t days = reader.date(7);
  reader.require(reader.done() || (reader.has_day() && (reader.skip(' ') || reader.skip('T'))));
  return reader.good() && fits<std::int32_t>(days) ? std::optional(days) : std::nullopt;
}

std::optional<std::int64_t> parse_time(std::string_view text, const Dialect& dialect) {
  text = trim(text);
  const std::string suffix =
      to_upper(text.substr(text.size() - std::min<std::size_t>(text.size(), 2)));
  const bool has_half_day = suffix == "AM" || suffix == "PM";
  if (has_half_day) text.remove_suffix(2);
  const auto written = parse_timestamp(text, dialect);
  if (!written || written->has_date || written->zone) return std::nullopt;
  const std::int64_t micros = written->time.micros;
  if (!has_half_day) return micros;
  if (micros < kMicrosPerHour || micros >= 13 * kMicrosPerHour) return std::nullopt;
  return micros % (12 * kMicrosPerHour) + (suffix == "PM" ? 12 * kMicrosPerHour : 0);
}

std::optional<std::int64_t> WrittenTimestamp::instant(const TimeZone& fallback) const {
  const TimeZone& used = zone ? *zone : fallback;
  return used.instant(has_date ? time
                               : LocalTime{used.local_time(current_instant()).days, time.micros});
}

std::optional<WrittenTimestamp> parse_timestamp(std::string_view text, const Dialect& dialect) {
  FieldReader reader(text, dialect);
  WrittenTimestamp written;
  written.has_date = !reader.skip('T') && !starts_with_time(reader);
  if (written.has_date) {
    written.time.days = reader.date(6);
    if (reader.done()) return reader.good() ? std::optional(written) : std::nullopt;
    reader.require(reader.has_day() && (reader.skip(' ') || reader.skip('T')));
  }
  written.time.micros = reader.time();
  if (reader.good()) written.zone = reader.zone();
  return reader.good() ? std::optional(written) : std::nullopt;
}

std::optional<DatetimeWord> parse_datetime_word(std::string_view text, const Dialect& dialect) {
  constexpr std::string_view kWords[] = {"epoch", "now", "today", "tomorrow", "yesterday"};
  Scanner scanner(trim(text));
  const std::string letters = to_lower(scanner.take_while(is_letter));
  const auto* found = std::find(std::begin(kWords), std::end(kWords), letters);
  if (found == std::end(kWords)) return std::nullopt;
  const auto word = static_cast<DatetimeWord>(found - kWords);
  if (scanner.done()) return word;
  if (word == DatetimeWord::Now || !TimeZone::parse(trim(scanner.rest()), dialect))
    return std::nullopt;
  return word;
}

}  // namespace sqlexplain
