// Numbers that wrap around or give NULL outside ANSI mode, and fail in it.

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/ansi_mode.hpp"
#include "rules/findings/support/cast_risks.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// Such as the 100 of a percentage.
constexpr double kLargestModestConstant = 1e4;
constexpr double kLargestLikelyTotal = 1e12;

/// A count has to pass two billion for that, and a sum a trillion.
bool casts_count(const Place& place) {
  const double room = largest_value(place.expr->type);
  return room >= largest_value(kInt) &&
         place.facts.is_tally(place.argument(0), room >= kLargestLikelyTotal);
}

bool cast_overflows(const Place& place, Detection& found) {
  if (!is_new_ansi_cast(place) || !cast_may_overflow(place.expr, place.facts) ||
      casts_count(place)) {
    return false;
  }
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
  // Beside the largest bigint or decimal, a double cannot tell that 1 was added.
  if (type.is_decimal() && (is_call(place.expr, Fn::Add) || is_call(place.expr, Fn::Subtract)))
    return bound >= largest_value(type);
  return type == kLong ? bound >= largest_value(type) * 2 ||
                             (bound >= largest_value(type) && !is_call(place.expr, Fn::Sum))
                       : bound > largest_value(type);
}

/// A total of a table's rows has to pass 19 digits for that.
bool adds_up_rows(const Place& place) {
  if (largest_value(place.expr->type) < largest_value(kLong)) return false;
  if (is_call(place.expr, Fn::Sum) || is_call(place.expr, Fn::Average))
    return place.facts.known_values(place.argument(0)) == nullptr;
  const auto is_modest = [&](ExprRef operand) {
    return place.facts.is_tally(operand, true) ||
           (operand->foldable && place.facts.magnitude(operand) <= kLargestModestConstant);
  };
  return !place.expr->foldable && all_of(place.arguments(), is_modest);
}

bool count_overflows(const Place& place, Detection& /*found*/) {
  return is_new_ansi_cast(place) && cast_may_overflow(place.expr, place.facts) &&
         casts_count(place);
}

bool total_overflows(const Place& place, Detection& /*found*/) {
  return !is_tried(place) && exceeds_type(place) && adds_up_rows(place);
}

struct TryFunction {
  Fn id;
  std::string_view name;
};

constexpr TryFunction kTryFunctions[] = {
    {Fn::Add, "try_add"},       {Fn::Subtract, "try_subtract"}, {Fn::Multiply, "try_multiply"},
    {Fn::Divide, "try_divide"}, {Fn::Sum, "try_sum"},           {Fn::Average, "try_avg"}};

bool arithmetic_overflows(const Place& place, Detection& found) {
  if (is_tried(place) || !exceeds_type(place) || adds_up_rows(place)) return false;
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
    return place.facts.may_be(place.argument(0), [](const Value& digits) {
      return digits.text().size() > kSafeConvDigits;
    });
  }
  const auto is_negative = [](const Value& scale) { return scale.integer() < 0; };
  return place.expr->type.is_integral() && place.facts.may_be(place.argument(1), is_negative) &&
         place.facts.magnitude(place.argument(0)) >= largest_value(place.expr->type) / 2;
}

/// The bounds of a RANGE frame are the key plus or minus its offsets.
bool frame_overflows(const Place& place, Detection& /*found*/) {
  const WindowSpec& spec = place.expr->get<WindowSpec>();
  const auto* frame = spec.frame->as<WindowFrame>();
  if (frame == nullptr || !frame->by_range || spec.order.size() != 1 ||
      (frame->lower->is<Marker>() && frame->upper->is<Marker>())) {
    return false;
  }
  const ExprRef key = spec.order[0]->children[0];
  return key->type.is_integral() && place.facts.magnitude(key) >= largest_value(key->type);
}

constexpr InlineList<std::string_view, 8> kArithmetic{"+",        "-",   "*",   "/",
                                                      "negative", "abs", "sum", "avg"};

constexpr FindingKind kOverflowRows[] = {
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
                "its type.",
     .example = {v3_5, v4_1, "SELECT n * 1000 FROM VALUES (1700000000) t(n)"},
     .present = kAnsiMode,
     .remedy = kAnsiOff,
     .functions = kArithmetic,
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
    {.code = "count-overflow",
     .impact = Corner,
     .summary = "In ANSI mode, a count that is cast to int fails from 2,147,483,648 on. So does a "
                "sum that passes a type of more than twelve whole digits.",
     .example = {v3_5, v4_1, "SELECT CAST(count(*) + 2147483647 AS INT) FROM range(1)"},
     .present = kAnsiMode,
     .remedy = kAnsiOff,
     .node = ExprKind::Cast,
     .consequence = "a count or a sum too large for this type fails on {0}, but not on {1}",
     .applies = count_overflows},
    {.code = "range-frame-overflow",
     .impact = Corner,
     .summary = "In ANSI mode, a RANGE frame fails if a key plus its offset does not fit the "
                "key's type.",
     .example = {v3_5, v4_1,
                 "SELECT count(*) OVER (ORDER BY n RANGE BETWEEN 1 PRECEDING AND 1 FOLLOWING) "
                 "FROM (SELECT int(2147483647 - id) AS n FROM range(1)) u"},
     .present = kAnsiMode,
     .remedy = kAnsiOff,
     .node = ExprKind::WindowSpec,
     .consequence = "a key near the limit of its type fails on {0}, but not on {1}",
     .applies = frame_overflows},
    {.code = "sum-overflow",
     .impact = Corner,
     .summary = "In ANSI mode, a sum fails when it passes the 19 digits of a bigint, or the 38 of "
                "a decimal. So does arithmetic on sums and counts.",
     .example = {v3_5, v4_1, "SELECT sum(id) FROM range(5000000000000000000, 5000000000000000002)"},
     .present = kAnsiMode,
     .remedy = kAnsiOff,
     .functions = kArithmetic,
     .consequence = "a total too large for bigint or decimal(38) fails on {0}, but not on {1}",
     .applies = total_overflows},
};

}  // namespace

List<FindingKind> overflow_findings() { return kOverflowRows; }

}  // namespace sqlexplain
