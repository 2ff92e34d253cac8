// What gives NULL or wraps around outside ANSI mode, and fails in it.

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/cast_risks.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

constexpr Remedy kAnsiOff{&setting::kAnsi};
constexpr auto kAnsiMode = enabled<setting::kAnsi>;

/// Inside `try_add` and its relatives, an error becomes NULL.
bool is_tried(const Place& place) {
  return place.written->is<Call>() && place.written->get<Call>().function->name.starts_with("try_");
}

void offer_try_cast(const Place& place, Detection& found) {
  if (!has_try_cast(place.dialect)) return;
  const Cast& cast = place.expr->get<Cast>();
  const std::string pattern = formatted("try_cast({{0}} AS {})", type_sql(cast.to, place.dialect));
  Edit edit = wrapped(cast.child, pattern, true);
  if (cast.written.value) edit.target = place.expr->span;
  if (cast.written.value || edit.target != place.expr->span) found.offer(edit);
}

bool is_new_ansi_cast(const Place& place) {
  return place.expr->get<Cast>().mode == CastMode::Ansi && !place.stores && !is_tried(place);
}

bool cast_meets_bad_text(const Place& place, Detection& found) {
  const Cast& cast = place.expr->get<Cast>();
  if (!is_new_ansi_cast(place) || !cast_parses_text(cast.child->type, cast.to)) return false;
  const bool checked_before =
      place.other.has(behavior::kAnsiChecksDatesAndSigns) || cast.to.is_numeric();
  if ((place.other.ansi() && checked_before) || !place.facts.may_fail(place.expr)) return false;
  const bool truncated = cast.to.is_integral();
  found.message =
      formatted("a cast from {} to {} fails on {{0}} for text such as {}, where {{1}} gives NULL{}",
                type_name(cast.child->type, place.dialect), type_name(cast.to, place.dialect),
                truncated ? "'', 'n/a' or '0.4'" : "'' or 'n/a'", truncated ? " or a number" : "");
  offer_try_cast(place, found);
  return true;
}

bool cast_overflows(const Place& place, Detection& found) {
  if (!is_new_ansi_cast(place) || !cast_may_overflow(place.expr, place.facts)) return false;
  const Cast& cast = place.expr->get<Cast>();
  found.message =
      formatted("a {} too large for {} fails on {{0}}, where {{1}} gives {}",
                type_name(cast.child->type, place.dialect), type_name(cast.to, place.dialect),
                cast.to.is_decimal() ? "NULL" : "another number");
  offer_try_cast(place, found);
  return true;
}

/// A negation overflows only for the lowest value, which a bound at the type's limit allows for.
bool exceeds_type(const Place& place) {
  const Type type = place.expr->type;
  if (!type.is_integral() && !(type.is_decimal() && type.precision() == kMaxPrecision)) {
    return false;
  }
  const bool negates = is_call(place.expr, Fn::Negative) || is_call(place.expr, Fn::Abs);
  if (negates) {
    return type.is_integral() && place.facts.magnitude(place.argument(0)) >= largest_value(type);
  }
  const double bound = place.facts.exact_magnitude(place.expr);
  // Beside the largest bigint, a double cannot tell that 1 was added.
  return type == kLong ? bound >= largest_value(type) * 2 ||
                             (bound >= largest_value(type) && !is_call(place.expr, Fn::Sum))
                       : bound > largest_value(type);
}

struct TryFunction {
  Fn id;
  std::string_view name;
};

constexpr TryFunction kTryFunctions[] = {
    {Fn::Add, "try_add"},       {Fn::Subtract, "try_subtract"}, {Fn::Multiply, "try_multiply"},
    {Fn::Divide, "try_divide"}, {Fn::Sum, "try_sum"},           {Fn::Average, "try_avg"}};

bool arithmetic_overflows(const Place& place, Detection& found) {
  if (is_tried(place) || !exceeds_type(place)) return false;
  const Type type = place.expr->type;
  found.message =
      formatted("a result too large for {} fails on {{0}}, where {{1}} {}",
                type_name(type, place.dialect), type.is_decimal() ? "gives NULL" : "wraps around");
  if (type.is_integral() && type != kLong && place.written == place.expr) {
    found.offer(wrapped(place.argument(0), "CAST({0} AS BIGINT)", false));
  }
  for (const TryFunction& row : kTryFunctions) {
    if (is_call(place.expr, row.id) && place.arguments().size() == 2) {
      offer_function(place, row.name, type.is_decimal(), found);
    }
  }
  return true;
}

bool rounding_overflows(const Place& place, Detection& /*found*/) {
  if (place.function() == "conv") {
    return place.facts.may_be(place.argument(0),
                              [](const Value& digits) { return digits.text().size() > 12; });
  }
  const auto is_negative = [](const Value& scale) { return scale.integer() < 0; };
  return place.expr->type.is_integral() && place.facts.may_be(place.argument(1), is_negative) &&
         place.facts.magnitude(place.argument(0)) >= largest_value(place.expr->type) / 2;
}

bool divides_by_zero(const Place& place, Detection& found) {
  const ExprRef divisor = place.argument(1);
  if (is_tried(place) || !divisor->type.is_numeric() || !place.facts.may_be_zero(divisor)) {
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
  if (is_tried(place)) return false;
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

constexpr FindingKind kRows[] = {
    {.code = "ansi-cast",
     .impact = MayFail,
     .summary = "In ANSI mode, which 4.1 has on by default, a cast from a string fails on text "
                "that it cannot read. That includes the casts that Spark adds.",
     .example = {v3_5, v4_1, "SELECT CAST(s AS DOUBLE) FROM VALUES ('n/a') t(s)"},
     .present = ansi_with<behavior::kAnsiChecksDatesAndSigns>,
     .remedy = kAnsiOff,
     .node = ExprKind::Cast,
     .applies = cast_meets_bad_text},
    {.code = "cast-overflow",
     .impact = MayFail,
     .summary = "In ANSI mode, a cast fails on a number that its target type cannot hold.",
     .example = {v3_5, v4_1, "SELECT CAST(n AS INT) FROM VALUES (5000000000) t(n)"},
     .present = kAnsiMode,
     .remedy = kAnsiOff,
     .node = ExprKind::Cast,
     .applies = cast_overflows},
    {.code = "arithmetic-overflow",
     .impact = MayFail,
     .summary = "In ANSI mode, integer and decimal arithmetic fails when the result does not fit "
                "its type. Sums are judged for up to four billion rows.",
     .example = {v3_5, v4_1, "SELECT n * 1000 FROM VALUES (1700000000) t(n)"},
     .present = kAnsiMode,
     .remedy = kAnsiOff,
     .functions = {"+", "-", "*", "/", "negative", "abs", "sum", "avg"},
     .applies = arithmetic_overflows},
    {.code = "rounding-overflow",
     .impact = MayFail,
     .summary = "In ANSI mode, round and bround fail when rounding up leaves the integer type, and "
                "conv fails on more than 64 bits.",
     .example = {v3_5, v4_1, "SELECT round(n, -1) FROM VALUES (127Y) t(n)"},
     .present = ansi_with<behavior::kAnsiChecksRounding>,
     .remedy = kAnsiOff,
     .functions = {"round", "bround", "conv"},
     .consequence = "a result that is too large fails on {0}, where {1} gives another number",
     .applies = rounding_overflows},
    {.code = "division-by-zero",
     .impact = MayFail,
     .summary = "In ANSI mode, /, div, % and pmod fail on a divisor of zero. A literal, nullif(x, "
                "0), or a condition such as x > 0 around the division rules that out.",
     .example = {v3_5, v4_1, "SELECT 1 / n FROM VALUES (0) t(n)"},
     .present = ansi_with<behavior::kAnsiChecksDivision>,
     .remedy = kAnsiOff,
     .functions = {"/", "div", "%", "pmod"},
     .consequence = "a divisor of zero fails on {0}, where {1} gives NULL",
     .applies = divides_by_zero},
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
     .present = kAnsiMode,
     .remedy = kAnsiOff,
     .consequence = "an index past the end fails on {0}, where {1} gives NULL",
     .applies = misses_element},
    {.code = "invalid-argument",
     .impact = MayFail,
     .summary = "In ANSI mode, functions that build a date or read a URL fail on arguments for "
                "which there is no result.",
     .example = {v3_5, v4_1, "SELECT make_date(2023, m, 1) FROM VALUES (13) t(m)"},
     .present = ansi_with<behavior::kAnsiChecksDatesAndSigns>,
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

List<FindingKind> ansi_findings() { return kRows; }

}  // namespace sqlexplain
