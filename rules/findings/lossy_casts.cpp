// Implicit casts that lose data on one release.

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/text.hpp"
#include "rules/findings/detection.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// A comparison of a string, which Spark cast, with a number.
struct MixedComparison {
  ExprRef text;
  ExprRef number;
  Type compared_as;
};

std::optional<MixedComparison> mixed_comparison(const Place& place) {
  if (!has_trait(place.expr, Trait::Comparison, place.dialect)) return std::nullopt;
  for (const std::size_t side : {0, 1}) {
    const ExprRef text = as_written(place.argument(side));
    const ExprRef number = as_written(place.argument(1 - side));
    if (text->type.is_string() && number->type.is_numeric()) {
      return MixedComparison{text, number, place.argument(side)->type};
    }
  }
  return std::nullopt;
}

bool compares_through_double(const Place& place, Detection& found) {
  const std::optional<MixedComparison> sides = mixed_comparison(place);
  if (!sides || sides->compared_as != kDouble) return false;
  const Type exact = sides->number->type;
  if (exact != kLong && !exact.is_decimal()) return false;
  const bool short_number = exact.is_decimal() && exact.precision() <= kDoubleDigits;
  const auto is_long = [](const Value& text) { return std::ssize(text.text()) > kDoubleDigits; };
  if (short_number && (sides->number->foldable || !place.facts.may_be(sides->text, is_long))) {
    return false;
  }
  found.message = formatted(
      "a string and a {} are compared as doubles, so values that agree in their first 16 digits "
      "can be equal",
      type_name(exact, place.dialect));
  found.offer(
      wrapped(sides->text, formatted("CAST({{0}} AS {})", type_sql(exact, place.dialect)), false));
  return true;
}

bool compares_as_integer(const Place& place, Detection& found) {
  const std::optional<MixedComparison> sides = mixed_comparison(place);
  if (!sides || !sides->compared_as.is_integral() || place.dialect.ansi()) return false;
  const bool may_lose = place.facts.may_be(sides->text, [&](const Value& value) {
    const double number = std::strtod(std::string(value.text()).c_str(), nullptr);
    return number != std::trunc(number) || std::abs(number) > largest_value(sides->compared_as);
  });
  found.message = formatted(
      "the string is cast to {} for this comparison, so '0.4' becomes 0 and a larger number than "
      "fits becomes NULL",
      type_name(sides->compared_as, place.dialect));
  found.offer(wrapped(sides->text, "CAST({0} AS DOUBLE)", false));
  return may_lose;
}

/// The digits behind the point that the operands call for.
int needed_scale(ExprRef operation) {
  const int left = as_written(operation->children[0])->type.scale();
  const int right = as_written(operation->children[1])->type.scale();
  if (is_call(operation, Fn::Multiply)) return left + right;
  return is_call(operation, Fn::Divide) ? left : std::max(left, right);
}

bool loses_scale(const Place& place, Detection& found) {
  const Type type = place.expr->type;
  const bool is_checked = is_call(place.expr, Fn::CheckOverflow);
  const ExprRef operation = is_checked ? place.argument(0) : place.expr;
  if (!type.is_decimal() || operation->children.size() != 2 ||
      !has_trait(operation, Trait::Arithmetic, place.dialect) ||
      (place.consumer != nullptr && is_call(place.consumer, Fn::CheckOverflow))) {
    return false;
  }
  const int needed = needed_scale(operation);
  found.message = formatted("the result is a {}, so {} digits behind the point are rounded to {}",
                            type_name(type, place.dialect), needed, type.scale());
  return type.scale() < needed;
}

constexpr FindingKind kLossyCastRows[] = {
    {.code = "string-compared-as-double",
     .impact = LosesData,
     .summary =
         "A string that is compared with a decimal is cast to double, as is the decimal. Long "
         "keys then match although they differ.",
     .example =
         {v3_2, v3_2,
          "SELECT s = d FROM VALUES ('4000000000000000000099', 4000000000000000000011) t(s, d)"},
     .applies = compares_through_double},
    {.code = "string-truncated-to-integer",
     .impact = LosesData,
     .summary = "Outside ANSI mode, a string that is compared with an integer is cast to that "
                "integer's type, which drops its fraction.",
     .example = {v3_2, v3_2, "SELECT s > 0 FROM VALUES ('0.4') t(s)"},
     .applies = compares_as_integer},
    {.code = "decimal-loses-scale",
     .impact = LosesData,
     .summary = "A decimal result that would need more than 38 digits gives up digits behind the "
                "point, down to six.",
     .example = {v3_2, v3_2, "SELECT d * d FROM VALUES (CAST(0.0001 AS DECIMAL(38, 18))) t(d)"},
     .applies = loses_scale},
};

}  // namespace

List<FindingKind> lossy_cast_findings() { return kLossyCastRows; }

}  // namespace sqlexplain
