// Date arithmetic and calendars.

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "rules/findings/detection.hpp"
#include "types/calendar.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

bool may_add_months(const Place& place) {
  if (place.function() == "add_months" || is_call(place.expr, Fn::DateAddYearMonth) ||
      is_call(place.expr, Fn::TimestampAddYearMonth)) {
    return true;
  }
  const bool adds_interval = is_call(place.expr, Fn::TimeAdd) || is_call(place.expr, Fn::TimeSub) ||
                             is_call(place.expr, Fn::DateAddInterval);
  return adds_interval && place.argument(1)->type == kCalendarInterval &&
         place.facts.may_be(place.argument(1),
                            [](const Value& span) { return span.interval().months != 0; });
}

/// Only a month of fewer than 31 days has an end that is not the end of every other month.
bool may_start_at_month_end(const Place& place) {
  const ExprRef start = place.argument(0);
  if (is_call_of(without_casts(start), "trunc")) return false;
  return place.facts.may_be(start, [&](const Value& value) {
    const std::int64_t days =
        start->type == kDate ? value.integer() : floor_div(value.integer(), kMicrosPerDay);
    const CivilDate date = Calendar().date(days);
    return date.day < 31 && date.day == days_in_month(date.year, date.month);
  });
}

/// Whether the innermost condition is that `day = last_day(day)` does not hold.
bool excludes_month_end(ExprRef day, const std::vector<Guard>& guards) {
  if (guards.empty()) return false;
  const bool negated = is_call(guards.back().condition, Fn::Not);
  const ExprRef test = negated ? guards.back().condition->children[0] : guards.back().condition;
  if (guards.back().holds != negated || !is_call(test, Fn::Equal)) return false;
  const auto is_day = [&](ExprRef side) { return same_operand(side, day); };
  return any_of(test->children, is_day) && any_of(test->children, [&](ExprRef side) {
           return is_call_of(side, "last_day") && is_day(side->children[0]);
         });
}

bool passes_month_end(const Place& place, Detection& found) {
  if (!may_add_months(place) || !may_start_at_month_end(place)) return false;
  // These give the same for any day of the month.
  if (is_call_of_any(place.consumer, {"last_day", "trunc", "year", "quarter", "month"}))
    return false;
  if (excludes_month_end(place.argument(0), place.facts.guards)) return false;
  const ExprRef start = as_written(place.argument(0));
  if (start->type == kDate && place.expr->type == kDate && start->deterministic()) {
    found.offer(Edit{place.expr->span,
                     "IF({1} = last_day({1}), last_day({0}), {0})",
                     {place.expr->span, start->span},
                     true});
  }
  return true;
}

bool counts_ancient_days(const Place& place, Detection& /*found*/) {
  const std::int64_t reform = Calendar().days({1582, 10, 15});
  return any_of(place.arguments(), [&](ExprRef argument) {
    const auto* values = argument->type == kDate ? place.facts.known_values(argument) : nullptr;
    return values != nullptr &&
           any_of(*values, [&](const Value& day) { return day.integer() < reform; });
  });
}

bool truncates_to_new_unit(const Place& place, Detection& /*found*/) {
  const bool of_date = place.function() == "trunc";
  const std::string unit = to_lower(place.text(of_date ? 1 : 0).value_or(""));
  return of_date ? unit == "week" || unit == "quarter"
                 : unit == "millisecond" || unit == "microsecond";
}

constexpr FindingKind kDatetimeRows[] = {
    {.code = "month-end",
     .impact = Changes,
     .summary = "On 2.4, adding months to the last day of a month gives the last day of the new "
                "month. That goes for add_months and for intervals.",
     .example = {v2_4, v3_2, "SELECT add_months(d, 1) FROM VALUES (DATE '2023-04-30') t(d)"},
     .present = has<behavior::kMonthEndsStick>,
     .consequence = "a month after 2023-04-30 is 2023-05-31 on {0}, and 2023-05-30 on {1}",
     .applies = passes_month_end},
    {.code = "ancient-date",
     .impact = Changes,
     .summary =
         "2.4 counts days before 1582-10-15 in the Julian calendar, and later releases in the "
         "Gregorian one. Only dates written in the statement are reported.",
     .example = {v2_4, v3_2, "SELECT datediff(DATE '2000-01-01', DATE '1500-01-01')"},
     .present = has<behavior::kHybridCalendar>,
     .functions = {"datediff", "dayofweek", "weekday", "weekofyear", "next_day", "unix_timestamp"},
     .consequence = "a date before 1582-10-15 is Julian on {0} and Gregorian on {1}, which are up "
                    "to ten days apart",
     .applies = counts_ancient_days},
    {.code = "truncation-unit",
     .impact = Changes,
     .summary =
         "From 3.0, trunc knows WEEK and QUARTER, and date_trunc MILLISECOND and MICROSECOND.",
     .example = {v2_4, v3_2, "SELECT trunc(d, 'QUARTER') FROM VALUES (DATE '2020-05-05') t(d)"},
     .present = has<behavior::kMoreTruncationUnits>,
     .functions = {"trunc", "date_trunc"},
     .consequence = "this unit gives NULL on {1}, and a value on {0}",
     .applies = truncates_to_new_unit},
};

}  // namespace

List<FindingKind> datetime_findings() { return kDatetimeRows; }

}  // namespace sqlexplain
