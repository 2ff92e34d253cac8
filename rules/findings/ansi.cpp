// What gives NULL or wraps around outside ANSI mode, and fails in it.

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/runtime_behaviors.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/ansi_mode.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

bool checks_arguments(const Dialect& dialect, std::string_view function) {
  return dialect.ansi() && dialect.has(function == "next_day" ? behavior::kAnsiChecksDatesAndSigns
                                                              : behavior::kAnsiChecksTimestamps);
}

/// The sum is NULL wherever the count is zero, and NULL is not divided.
bool divides_sum_by_its_count(const Place& place) {
  const auto operand_of = [&](std::size_t side, Fn function) {
    const auto* call = without_casts(place.argument(side))->as<AggregateCall>();
    const bool fits = call != nullptr && call->filter == nullptr &&
                      is_call(call->function, function) && call->function->children.size() == 1;
    return fits ? call->function->children[0] : nullptr;
  };
  const ExprRef added = operand_of(0, Fn::Sum);
  const ExprRef counted = operand_of(1, Fn::Count);
  return added != nullptr && counted != nullptr && equal(as_written(added), counted);
}

bool divides_by_count_of_keys(const Place& place, Detection& /*found*/) {
  const ExprRef divisor = place.argument(1);
  return !is_tried(place) && place.facts.counts_keys(divisor) && place.facts.may_be_zero(divisor) &&
         !divides_sum_by_its_count(place);
}

bool divides_by_zero(const Place& place, Detection& found) {
  const ExprRef divisor = place.argument(1);
  if (is_tried(place) || !divisor->type.is_numeric() || !place.facts.may_be_zero(divisor) ||
      place.facts.counts_keys(divisor) || divides_sum_by_its_count(place)) {
    return false;
  }
  const ExprRef written = as_written(divisor);
  if (written->type.is_numeric() && written->deterministic()) {
    found.offer(wrapped(divisor, "nullif({0}, 0)", true));
  }
  if (is_call(place.expr, Fn::Divide)) offer_function(place, "try_divide", true, found);
  return true;
}

bool misses_element(const Place& place, Detection& found) {
  const bool indexes = is_call(place.expr, Fn::ArrayItem) || is_call(place.expr, Fn::Elt) ||
                       place.function() == "element_at";
  if (!indexes || is_tried(place) || is_call_of(place.written, "get")) return false;
  if (is_call(place.expr, Fn::Elt)) {
    const auto count = static_cast<std::int64_t>(place.arguments().size());
    return place.facts.may_be(place.argument(0), [&](const Value& index) {
      return index.integer() < 1 || index.integer() >= count;
    });
  }
  const ExprRef array = place.argument(0);
  const bool from_one = !is_call(place.expr, Fn::ArrayItem);
  if (!array->type.is_array() || place.facts.is_long_enough(array, place.argument(1), from_one)) {
    return false;
  }
  const std::optional<Value> index = place.facts.constant(place.argument(1));
  if (index && index->integer() >= 0 && array->deterministic() && place.written == place.expr) {
    found.offer(
        {place.expr->span,
         formatted("IF(size({{1}}) {}{}, {{0}}, NULL)", from_one ? ">= " : "> ", index->integer()),
         {place.expr->span, as_written(array)->span},
         true});
  }
  offer_function(place, from_one ? "try_element_at" : "get", true, found);
  return true;
}

bool takes_bad_argument(const Place& place, Detection& found) {
  if (is_tried(place) || checks_arguments(place.other, place.function()) ||
      !checks_arguments(place.dialect, place.function())) {
    return false;
  }
  if (const auto day = place.function() == "next_day" ? place.text(1) : std::nullopt) {
    constexpr std::string_view kDays[] = {"monday", "tuesday",  "wednesday", "thursday",
                                          "friday", "saturday", "sunday"};
    const std::string name = to_lower(*day);
    return !any_of(kDays, [&](std::string_view full) {
      return name == full || name == full.substr(0, 2) || name == full.substr(0, 3);
    });
  }
  offer_function(place, formatted("try_{}", place.function()), true, found);
  return true;
}

bool adds_time_to_date(const Place& place, Detection& found) {
  if (!is_call(place.expr, Fn::DateAddInterval)) return false;
  found.offer(wrapped(place.argument(0), "CAST({0} AS TIMESTAMP)", false));
  return place.facts.may_be(place.argument(1),
                            [](const Value& span) { return span.interval().micros != 0; });
}

/// Whether the size is only tested, by a condition that -1 fails as NULL does.
bool is_tested_for_elements(const Place& place) {
  const ExprRef test = place.consumer;
  if (test == nullptr || !place.decides || test->children.size() != 2 ||
      without_casts(test->children[0]) != place.expr) {
    return false;
  }
  const bool needs_as_many =
      is_call(test, Fn::Greater) || is_call(test, Fn::GreaterOrEqual) || is_call(test, Fn::Equal);
  return needs_as_many && !place.facts.may_be(test->children[1], [&](const Value& bound) {
    return numeric_value(bound, test->children[1]->type) < 0;
  });
}

bool size_of_null(const Place& place, Detection& found) {
  if (!place.argument(0)->nullable || place.written != place.expr) return false;
  if (fallback_of(place) == Value::of_integer(-1)) return false;
  found.offer(wrapped(place.expr, "coalesce({0}, -1)", true));
  return !is_tested_for_elements(place);
}

constexpr FindingKind kAnsiRows[] = {
    {.code = "division-by-zero",
     .impact = MayFail,
     .summary = "In ANSI mode, /, div, % and pmod fail on a divisor of zero. A literal, "
                "nullif(x, 0), or a condition such as x > 0 around the division rules that out.",
     .example = {v3_5, v4_1, "SELECT 1 / n FROM VALUES (0) t(n)"},
     .present = ansi_with<behavior::kAnsiChecksDivision>,
     .remedy = kAnsiOff,
     .functions = {"/", "div", "%", "pmod"},
     .consequence = "a divisor of zero fails on {0}, where {1} gives NULL",
     .applies = divides_by_zero},
    {.code = "division-by-empty-group",
     .impact = Corner,
     .summary = "In ANSI mode, a division by the distinct count of a column under GROUP BY fails "
                "for a group in which that column is always NULL.",
     .example = {v3_5, v4_1,
                 "CREATE TABLE views (page INT, reader INT) USING parquet;\n"
                 "INSERT INTO views VALUES (1, NULL);\n"
                 "SELECT count(*) / count(DISTINCT reader) FROM views GROUP BY page"},
     .present = ansi_with<behavior::kAnsiChecksDivision>,
     .remedy = kAnsiOff,
     .functions = {"/", "div", "%", "pmod"},
     .consequence = "a group with only NULL to count fails on {0}, where {1} gives NULL",
     .applies = divides_by_count_of_keys},
    {.code = "constant-correlation",
     .impact = MayFail,
     .summary = "In ANSI mode, corr divides by zero when one of its columns has a single value.",
     .example = {v3_5, v4_1, "SELECT corr(x, y) FROM VALUES (1, 1), (1, 2) t(x, y)"},
     .present = kAnsiMode,
     .remedy = kAnsiOff,
     .functions = {"corr"},
     .consequence = "a column that never varies fails on {0}, where {1} gives NULL"},
    {.code = "index-out-of-range",
     .impact = MayFail,
     .summary = "In ANSI mode, a subscript, element_at and elt fail on an index past the end.",
     .example = {v3_5, v4_1, "SELECT split(path, '/')[1] FROM VALUES ('home') t(path)"},
     .present = ansi_with<behavior::kAnsiChecksIndexes>,
     .remedy = kAnsiOff,
     .consequence = "an index past the end fails on {0}, where {1} gives NULL",
     .applies = misses_element},
    {.code = "invalid-argument",
     .impact = MayFail,
     .summary = "In ANSI mode, functions that build a date or read a URL fail on arguments for "
                "which there is no result.",
     .example = {v3_5, v4_1, "SELECT make_date(2023, m, 1) FROM VALUES (13) t(m)"},
     .remedy = kAnsiOff,
     .functions = {"make_date", "make_timestamp", "make_timestamp_ntz", "make_timestamp_ltz",
                   "make_interval", "next_day", "parse_url"},
     .consequence = "an invalid argument fails on {0}, where {1} gives NULL",
     .applies = takes_bad_argument},
    {.code = "date-plus-time",
     .impact = MayFail,
     .summary = "In ANSI mode, adding a calendar interval to a date fails if the interval has "
                "hours, minutes or seconds.",
     .example = {v3_5, v4_1,
                 "SELECT DATE '2023-03-04' + make_interval(0, 0, 0, 0, h) FROM VALUES (30) t(h)"},
     .present = kAnsiMode,
     .remedy = kAnsiOff,
     .consequence = "an interval with a time of day fails on {0}, where {1} gives a date",
     .applies = adds_time_to_date},
    {.code = "size-of-null",
     .impact = Changes,
     .summary = "size and cardinality of NULL are -1, but NULL in ANSI mode.",
     .example = {v3_5, v4_1, "SELECT size(a) FROM VALUES (array(1)), (NULL) t(a)"},
     .present =
         [](const Dialect& spark) { return spark.ansi() || !spark.enabled(setting::kSizeOfNull); },
     .remedy = kAnsiOff,
     .functions = {"size"},
     .consequence = "the size of NULL is NULL on {0}, and -1 on {1}",
     .applies = size_of_null},
};

}  // namespace

List<FindingKind> ansi_findings() { return kAnsiRows; }

}  // namespace sqlexplain
