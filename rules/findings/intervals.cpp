// Where the way in which an interval is held shows in a result.

#include "dialect/behaviors.hpp"
#include "dialect/settings.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// Generated code hashes the days of a calendar interval too.
constexpr Behavior kHashesIntervalDays{since(v4_3)};

bool takes(const Place& place, TypeKind kind) {
  return any_of(place.arguments(),
                [&](ExprRef argument) { return contains_kind(argument->type, kind); });
}

/// The other release has calendar intervals in their place.
bool takes_new_interval(const Place& place, Detection& /*found*/) {
  return place.other.enabled(setting::kLegacyInterval) &&
         (takes(place, TypeKind::DayTimeInterval) || takes(place, TypeKind::YearMonthInterval));
}

bool hashes_interval(const Place& place, Detection& found) {
  return takes_new_interval(place, found) || (takes(place, TypeKind::CalendarInterval) &&
                                              (place.differs_in(behavior::kIntervalsKeepDays) ||
                                               place.differs_in(kHashesIntervalDays)));
}

constexpr FindingKind kIntervalRows[] = {
    {.code = "interval-hash",
     .impact = Changes,
     .summary = "The hash of an interval changes with the way it is held: in 3.0, 3.2 and 4.3.",
     .example = {v3_1, v3_2, "SELECT hash(id, INTERVAL 36 HOURS) FROM range(1)"},
     .functions = {"hash", "xxhash64"},
     .consequence = "this interval has one hash on {1}, and another on {0}",
     .applies = hashes_interval},
    {.code = "interval-in-record",
     .impact = Changes,
     .summary = "From 3.2, to_json and to_csv write an interval as a literal.",
     .example = {v3_1, v3_2, "SELECT to_json(struct(id, INTERVAL 36 HOURS)) FROM range(1)"},
     .remedy = {&setting::kLegacyInterval},
     .functions = {"to_json", "to_csv"},
     .consequence = "36 hours on {1} is written as INTERVAL '36' HOUR on {0}",
     .applies = takes_new_interval},
};

}  // namespace

List<FindingKind> interval_findings() { return kIntervalRows; }

}  // namespace sqlexplain
