#include "types/time_zone.hpp"

#include <algorithm>

#include <absl/time/clock.h>
#include <absl/time/internal/cctz/include/cctz/zone_info_source.h>
#include <absl/time/time.h>

#include "base/text.hpp"
#include "diagnostics/error.hpp"
#include "dialect/behaviors.hpp"
#include "types/scanner.hpp"
#include "types/zone_files.hpp"

namespace sqlexplain {
namespace {

struct ShortId {
  std::string_view id;
  std::string_view zone;
};

/// Java's three-letter ids.
constexpr ShortId kShortIds[] = {
    {"ACT", "Australia/Darwin"},
    {"AET", "Australia/Sydney"},
    {"AGT", "America/Argentina/Buenos_Aires"},
    {"ART", "Africa/Cairo"},
    {"AST", "America/Anchorage"},
    {"BET", "America/Sao_Paulo"},
    {"BST", "Asia/Dhaka"},
    {"CAT", "Africa/Harare"},
    {"CNT", "America/St_Johns"},
    {"CST", "America/Chicago"},
    {"CTT", "Asia/Shanghai"},
    {"EAT", "Africa/Addis_Ababa"},
    {"ECT", "Europe/Paris"},
    {"EST", "-05:00"},
    {"HST", "-10:00"},
    {"IET", "America/Indiana/Indianapolis"},
    {"IST", "Asia/Kolkata"},
    {"JST", "Asia/Tokyo"},
    {"MIT", "Pacific/Apia"},
    {"MST", "-07:00"},
    {"NET", "Asia/Yerevan"},
    {"NST", "Pacific/Auckland"},
    {"PLT", "Asia/Karachi"},
    {"PNT", "America/Phoenix"},
    {"PRT", "America/Puerto_Rico"},
    {"PST", "America/Los_Angeles"},
    {"SST", "Pacific/Guadalcanal"},
    {"VST", "Asia/Ho_Chi_Minh"},
};

/// `java.util.TimeZone` knows no history before 1900.
constexpr std::int64_t kFirstLegacySecond = -2'208'988'800 + 86'400;

/// Reads `+h`, `+hh`, `+hhmm`, `+hhmmss`, `+h:m` or `+hh:mm:ss`.
std::optional<int> parse_offset(std::string_view text) {
  if (!text.starts_with('+') && !text.starts_with('-')) return std::nullopt;
  Scanner scanner(text);
  const int sign = scanner.minus() ? -1 : 1;
  const bool colons = text.find(':') != std::string_view::npos;
  int fields[3] = {};
  for (int i = 0; i < 3 && (i == 0 || !scanner.done()); ++i) {
    if (i > 0 && colons && !scanner.skip(':')) return std::nullopt;
    const std::string_view digits = scanner.digits(2);
    const bool may_be_short = i == 0 || (i == 1 && colons && scanner.done());
    if (digits.size() < (may_be_short ? 1U : 2U)) return std::nullopt;
    fields[i] = static_cast<int>(digits_value(digits));
  }
  const int seconds = fields[0] * 3600 + fields[1] * 60 + fields[2];
  if (!scanner.done() || fields[1] > 59 || fields[2] > 59 || seconds > 18 * 3600)
    return std::nullopt;
  return sign * seconds;
}

std::optional<int> parse_fixed_zone(std::string_view id) {
  if (id == "Z") return 0;
  for (const std::string_view prefix : {"UTC", "GMT", "UT"}) {
    if (id == prefix) return 0;
    if (id.starts_with(prefix)) return parse_offset(id.substr(prefix.size()));
  }
  return parse_offset(id);
}

/// Null if there is none.
const ZoneFile* zone_file(std::string_view name) {
  const List<ZoneFile> files = zone_files();
  const ZoneFile* found =
      std::ranges::lower_bound(files.begin(), files.end(), name, {}, &ZoneFile::name);
  return found != files.end() && found->name == name ? found : nullptr;
}

using ZoneSource = absl::time_internal::cctz::ZoneInfoSource;

class BuiltInZone : public ZoneSource {
 public:
  explicit BuiltInZone(std::string_view bytes) : rest_(bytes) {}

  std::size_t Read(void* target, std::size_t size) override {
    size = rest_.copy(static_cast<char*>(target), size);
    rest_.remove_prefix(size);
    return size;
  }
  int Skip(std::size_t size) override {
    rest_.remove_prefix(std::min(size, rest_.size()));
    return 0;
  }

 private:
  std::string_view rest_;
};

std::unique_ptr<ZoneSource> built_in_zone(
    const std::string& name,
    const std::function<std::unique_ptr<ZoneSource>(const std::string&)>& /*from_system*/) {
  const ZoneFile* file = zone_file(name);
  return file != nullptr ? std::make_unique<BuiltInZone>(file->bytes) : nullptr;
}

bool is_known_region(std::string_view id) { return zone_file(id) != nullptr; }

/// Abseil keeps the zones that it has read.
absl::TimeZone rules_at(const std::string& region, std::int64_t second, bool legacy) {
  if (legacy && second < kFirstLegacySecond) {
    raise(error::kUnsupported, {}, {formatted("a time before 1900 in {}", region)});
  }
  absl::TimeZone zone;
  absl::LoadTimeZone(region, &zone);
  return zone;
}

}  // namespace

TimeZone TimeZone::at_offset(int seconds) {
  TimeZone zone;
  zone.offset_ = seconds;
  return zone;
}

std::optional<TimeZone> TimeZone::parse(std::string_view id, const Dialect& dialect) {
  if (id == "UTC") return TimeZone();
  const bool legacy = dialect.has(behavior::kHybridCalendar);
  const bool may_be_offset = !legacy || id.starts_with("GMT");
  if (const auto offset = may_be_offset ? parse_fixed_zone(id) : std::nullopt)
    return at_offset(*offset);
  for (const ShortId& entry : kShortIds) {
    if (entry.id == id) id = entry.zone;
  }
  if (const auto offset = parse_offset(id); offset && !legacy) return at_offset(*offset);
  if (!is_known_region(id)) return std::nullopt;
  TimeZone zone;
  zone.region_ = id;
  zone.legacy_ = legacy;
  return zone;
}

TimeZone TimeZone::of_session(const Dialect& dialect) {
  const std::string_view id = dialect.value(setting::kSessionTimeZone);
  if (auto zone = parse(id, dialect)) return *std::move(zone);
  raise(error::kUnsupported, {}, {formatted("the time zone {}", id)});
}

int TimeZone::offset_at(std::int64_t instant) const {
  if (!is_region()) return offset_;
  const std::int64_t second = floor_div(instant, kMicrosPerSecond);
  const absl::Time time = absl::FromUnixSeconds(second);
  return static_cast<int>(absl::ToCivilSecond(time, rules_at(region_, second, legacy_)) -
                          absl::ToCivilSecond(time, absl::UTCTimeZone()));
}

LocalTime TimeZone::local_time(std::int64_t instant) const {
  const LocalTime utc = LocalTime::of(instant);
  const LocalTime shifted = LocalTime::of(utc.micros + offset_at(instant) * kMicrosPerSecond);
  return {utc.days + shifted.days, shifted.micros};
}

std::optional<std::int64_t> TimeZone::instant(LocalTime time,
                                              std::optional<int> preferred_offset) const {
  std::int64_t offset = offset_;
  if (is_region()) {
    const std::int64_t second = time.days * 86'400 + floor_div(time.micros, kMicrosPerSecond);
    const auto found = rules_at(region_, second, legacy_).At(absl::CivilSecond(1970) + second);
    const std::int64_t later_offset = second - absl::ToUnixSeconds(found.post);
    const bool later = found.kind == absl::TimeZone::TimeInfo::REPEATED &&
                       (preferred_offset ? *preferred_offset == later_offset : legacy_);
    offset = later ? later_offset : second - absl::ToUnixSeconds(found.pre);
  }
  const __int128_t micros = time.total_micros() - offset * kMicrosPerSecond;
  return fits<std::int64_t>(micros) ? std::optional(static_cast<std::int64_t>(micros))
                                    : std::nullopt;
}

std::int64_t current_instant() { return absl::ToUnixMicros(absl::Now()); }

}  // namespace sqlexplain

/// Abseil asks this for the rules of a zone.
absl::time_internal::cctz_extension::ZoneInfoSourceFactory
    absl::time_internal::cctz_extension::zone_info_source_factory = sqlexplain::built_in_zone;
