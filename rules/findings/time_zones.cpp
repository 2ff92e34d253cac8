// What depends on a time zone. That of the session may be any, unless it is set.

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "rules/findings/detection.hpp"
#include "types/time_zone.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// An unknown time zone is an error, and a bare offset is a time zone.
constexpr Behavior kTimeZoneIdsAreChecked{since(v3_0)};
/// A TIMESTAMP literal is read in the session's time zone, and not in the machine's.
constexpr Behavior kLiteralsUseSessionZone{since(v3_0)};
/// `sequence` steps through dates by the calendar, and not from midnight in UTC.
constexpr Behavior kDateSequencesIgnoreZone{since(v3_2)};

bool is_zone_set(const Dialect& dialect) {
  return any_of(dialect.overrides(), [](const SettingValue& each) {
    return each.setting == &setting::kSessionTimeZone;
  });
}

/// In seconds, for winter and summer of a recent year. Nothing if the zone is not known.
std::optional<std::pair<int, int>> session_offsets(const Dialect& dialect) {
  if (!is_zone_set(dialect)) return std::nullopt;
  const auto zone = TimeZone::parse(dialect.value(setting::kSessionTimeZone), dialect);
  if (!zone) return std::nullopt;
  const auto offset_in = [&](int month) {
    return zone->offset_at(Calendar().days({2018, month, 15}) * kMicrosPerDay);
  };
  return std::pair(offset_in(1), offset_in(7));
}

/// Whether the offsets may pass the test. Says so if that is only for want of knowing them.
bool zone_may(const Place& place, Detection& found, bool (*test)(int winter, int summer)) {
  if (const auto offsets = session_offsets(place.dialect))
    return test(offsets->first, offsets->second);
  found.notes.push_back(formatted("the time zone is not known; --conf {}=ZONE gives it",
                                  setting::kSessionTimeZone.key));
  return true;
}

bool shifts_local_time(const Place& place, Detection& found) {
  if (!is_call(place.expr, Fn::TimeAdd) && !is_call(place.expr, Fn::TimeSub)) return false;
  const Type start = without_casts(place.argument(0))->type;
  return start != kDate && start != kTimestampNtz &&
         zone_may(place, found, [](int winter, int summer) { return winter != summer; });
}

bool may_span_days(const Place& place) {
  const ExprRef interval = place.argument(1);
  return place.facts.may_be(interval, [&](const Value& span) {
    return interval->type == kCalendarInterval ? span.interval().days != 0
                                               : span.integer() / kMicrosPerDay != 0;
  });
}

bool adds_days(const Place& place, Detection& found) {
  if (!shifts_local_time(place, found)) return false;
  if (place.dialect.has(behavior::kIntervalsKeepDays)) return may_span_days(place);
  return place.facts.may_be(place.argument(1), [](const Value& span) {
    return span.interval().days != 0 || span.interval().micros / kMicrosPerDay != 0;
  });
}

bool adds_many_hours(const Place& place, Detection& found) {
  const auto has_no_days = [](ExprRef part) {
    return part->is<Literal>() && part->type.is(TypeKind::DayTimeInterval) &&
           part->type.start_field() != IntervalField::Day;
  };
  return place.other.has(behavior::kIntervalsKeepDays) && shifts_local_time(place, found) &&
         find(place.argument(1), kAny<Literal>, has_no_days) != nullptr && may_span_days(place);
}

bool steps_through_months(const Place& place, Detection& found) {
  if (place.arguments().size() < 3 || place.argument(0)->type != kDate) return false;
  const ExprRef step = place.argument(2);
  const bool has_months =
      step->type.is(TypeKind::YearMonthInterval) ||
      (step->type == kCalendarInterval &&
       place.facts.may_be(step, [](const Value& span) { return span.interval().months != 0; }));
  return has_months && zone_may(place, found, [](int winter, int summer) {
           return winter < 0 || winter != summer;
         });
}

/// A session that sets UTC is taken to run on a machine that has UTC.
bool is_local_timestamp(const Place& place, Detection& found) {
  const auto offsets =
      place.expr->type == kTimestamp ? session_offsets(place.dialect) : std::nullopt;
  const Span span = place.expr->span;
  if (!offsets || *offsets == std::pair(0, 0) || span.empty()) return false;
  const std::string_view text =
      place.tree.source(span.source).text.substr(span.begin, span.end - span.begin);
  const std::size_t quote = text.find_first_of("'\"");
  if (!to_lower(text).starts_with("timestamp") || quote == std::string_view::npos) return false;
  const Span string{span.begin + static_cast<std::uint32_t>(quote), span.end, span.source};
  found.offer(Edit{span, "CAST({0} AS TIMESTAMP)", {string}, false});
  return true;
}

bool names_unknown_zone(const Place& place, Detection& /*found*/) {
  return place.facts.may_be(place.argument(1), [&](const Value& id) {
    return !TimeZone::parse(id.text(), place.dialect);
  });
}

bool names_bare_offset(const Place& place, Detection& found) {
  const std::string_view id = place.text(1).value_or("");
  const std::size_t sign = id.find_first_of("+-");
  if (sign == std::string_view::npos || !contains(Names{"", "UT", "UTC"}, id.substr(0, sign))) {
    return false;
  }
  const Span span = as_written(place.argument(1))->span;
  found.offer(Edit{span, formatted("'GMT{}'", id.substr(sign)), {}, false});
  return true;
}

constexpr FindingKind kTimeZoneRows[] = {
    {.code = "daylight-saving-day",
     .impact = Changes,
     .summary = "On 2.4, a day in an interval is 24 hours. Later it is a day on the clock of the "
                "session's time zone, which matters when that zone changes its clocks.",
     .example = {v2_4, v3_2,
                 "SET spark.sql.session.timeZone=America/New_York;\n"
                 "SELECT hour(CAST(s AS TIMESTAMP) + INTERVAL 1 DAY) "
                 "FROM VALUES ('2020-03-07 12:00:00') t(s)"},
     .present = has<behavior::kIntervalsKeepDays>,
     .consequence = "across a clock change, a day after 12:00 is 13:00 on {1}, and 12:00 on {0}",
     .applies = adds_days},
    {.code = "daylight-saving-hours",
     .impact = Changes,
     .summary = "From 3.2, each 24 hours of an interval are a day on the clock of the session's "
                "time zone, which matters when that zone changes its clocks.",
     .example = {v3_1, v3_2,
                 "SET spark.sql.session.timeZone=America/New_York;\n"
                 "SELECT hour(CAST(s AS TIMESTAMP) + INTERVAL 24 HOURS) "
                 "FROM VALUES ('2020-03-07 12:00:00') t(s)"},
     .present = disabled<setting::kLegacyInterval>,
     .remedy = {&setting::kLegacyInterval},
     .consequence = "across a clock change, 24 hours after 12:00 is 13:00 on {1}, and 12:00 on {0}",
     .applies = adds_many_hours},
    {.code = "month-sequence",
     .impact = Changes,
     .summary = "Before 3.2, a sequence of dates in steps of months can be a day early, in a time "
                "zone that is west of Greenwich or changes its clocks.",
     .example = {v3_1, v3_2,
                 "SET spark.sql.session.timeZone=America/New_York;\n"
                 "SELECT CAST(sequence(d, add_months(d, 6), INTERVAL 3 MONTHS) AS STRING) "
                 "FROM VALUES (DATE '2022-01-01') t(d)"},
     .present = has<kDateSequencesIgnoreZone>,
     .functions = {"sequence"},
     .consequence = "three months after 2022-01-01 can be 2022-03-31 on {1}, but not on {0}",
     .applies = steps_through_months},
    {.code = "timestamp-literal-zone",
     .impact = Changes,
     .summary = "2.4 reads a TIMESTAMP literal in the machine's time zone, whichever zone the "
                "session has set.",
     .example = {v2_4, v3_2,
                 "SET spark.sql.session.timeZone=America/New_York;\n"
                 "SELECT CAST(TIMESTAMP '2021-01-01 00:00:00' AS BIGINT) + id FROM range(1)"},
     .present = has<kLiteralsUseSessionZone>,
     .node = ExprKind::Literal,
     .consequence = "this is a time in the machine's zone on {1}, and in the session's on {0}",
     .applies = is_local_timestamp},
    {.code = "unknown-time-zone",
     .impact = MayFail,
     .summary = "2.4 takes a time zone that it does not know as UTC. Later releases fail.",
     .example = {v2_4, v3_2,
                 "SELECT from_utc_timestamp(TIMESTAMP '2020-01-31 10:00:00', z) "
                 "FROM VALUES ('Paris') t(z)"},
     .present = has<kTimeZoneIdsAreChecked>,
     .functions = {"from_utc_timestamp", "to_utc_timestamp"},
     .consequence = "an unknown time zone is taken as UTC on {1}, but fails on {0}",
     .applies = names_unknown_zone},
    {.code = "time-zone-offset",
     .impact = Changes,
     .summary = "2.4 understands an offset only after GMT, and takes '+01:00' and 'UTC+1' as UTC.",
     .example = {v2_4, v3_2,
                 "SELECT from_utc_timestamp(TIMESTAMP '2020-01-31 10:00:00', '+01:00')"},
     .present = has<kTimeZoneIdsAreChecked>,
     .functions = {"from_utc_timestamp", "to_utc_timestamp"},
     .consequence = "this offset is ignored on {1}, and applied on {0}",
     .applies = names_bare_offset},
};

}  // namespace

List<FindingKind> time_zone_findings() { return kTimeZoneRows; }

}  // namespace sqlexplain
