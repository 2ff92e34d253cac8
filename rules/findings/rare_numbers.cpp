// Numbers near the limits of their types, and last digits.

#include <cmath>

#include "dialect/behaviors.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/ansi_mode.hpp"
#include "rules/findings/support/rare_cases.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// Java 9 changed some conversions. Spark needs 17 from 4.0, and is judged on it from 3.4.
constexpr Behavior kJudgedOnNewJava{since(v3_4)};
constexpr Behavior kNeedsNewJava{since(v4_0)};

template <std::size_t Index, int Digits>
bool may_have_digits(const Place& place, Detection& /*found*/) {
  return Index < place.arguments().size() &&
         place.facts.magnitude(place.argument(Index)) >= std::pow(10.0, Digits - 1);
}

template <std::size_t Index>
bool may_be_at_int_limit(const Place& place, Detection& /*found*/) {
  return place.facts.magnitude(place.argument(Index)) >= largest_value(kInt);
}

bool starts_at_int_limit(const Place& place, Detection& found) {
  return place.expr->type.is_string() && may_be_at_int_limit<1>(place, found);
}

bool starts_bytes_at_int_limit(const Place& place, Detection& found) {
  return place.expr->type == kBinary && may_be_at_int_limit<1>(place, found);
}

bool has_widest_decimal(const Place& place, Detection& /*found*/) {
  return any_of(place.arguments(), [](ExprRef argument) {
    const Type type = without_casts(argument)->type;
    return type.is_decimal() && type.precision() == kMaxPrecision;
  });
}

/// Scala's decimals round to 34 digits, which can carry over into one more.
bool rounds_widest_decimal(const Place& place, Detection& found) {
  return place.dialect.ansi() && !is_tried(place) && has_widest_decimal(place, found);
}

bool reads_many_digits(const Place& place, Detection& /*found*/) {
  return place.facts.may_be(place.argument(0), [](const Value& digits) {
    return digits.text().size() > kSafeConvDigits;
  });
}

bool rounds_huge_double(const Place& place, Detection& found) {
  return place.dialect.ansi() && place.argument(0)->type.is_floating() &&
         may_have_digits<0, 19>(place, found);
}

constexpr RareCase kExtremes[] = {
    {{"add_months"}, {since(v3_0)}, "millions of months", may_have_digits<1, 7>},
    {{"add_months"}, {since(v3_1)}, "millions of months", may_have_digits<1, 7>},
    {{"from_unixtime"}, {since(v3_0)}, "milliseconds in place of seconds", may_have_digits<0, 13>},
    {{"substring"}, {since(v3_0)}, "the position -2147483648", starts_at_int_limit},
    {{"substring"}, {since(v4_2)}, "the position -2147483648", starts_bytes_at_int_limit},
    {{"slice"}, {between(v4_0, v4_3)}, "the length 2147483647", may_be_at_int_limit<2>},
    {{"timestampadd"}, {since(v3_4)}, "millions of units", may_have_digits<0, 7>},
    {{"sum"}, {since(v3_0)}, "a total of more than 38 digits", has_widest_decimal},
    {{"sum"}, {since(v3_1)}, "a total of more than 38 digits", has_widest_decimal},
    {{"div"}, {since(v3_0)}, "a decimal of 38 digits", has_widest_decimal},
    {{"abs", "negative", "regr_avgx", "regr_avgy"},
     {since(v4_0)},
     "a decimal of 38 nines",
     rounds_widest_decimal},
    {{"conv"}, {since(v3_2)}, "a number of more than 64 bits", reads_many_digits},
    {{"acosh", "asinh"}, {since(v4_1)}, "a number of nine digits or more", may_have_digits<0, 9>},
    {{"acosh", "asinh"}, {since(v4_2)}, "a number of five digits or more", may_have_digits<0, 5>},
    {{"ceil", "floor"}, {since(v4_3)}, "a double too large for bigint", rounds_huge_double},
};

bool averages_decimal(const Place& place, Detection& /*found*/) {
  return place.expr->type.is_decimal() && place.expr->type.precision() == kMaxPrecision;
}

constexpr RareCase kLastDigits[] = {
    {{"ln", "log", "log1p", "exp", "expm1", "pow", "power"}, behavior::kStrictMath, "some numbers"},
    {{"degrees", "radians"}, kJudgedOnNewJava, "some numbers"},
    {{"degrees", "radians"}, kNeedsNewJava, "some numbers"},
    {{"avg", "try_avg", "regr_avgx", "regr_avgy"}, {since(v3_4)}, "some numbers", averages_decimal},
    {{"percentile", "percentile_cont", "median"}, {since(v4_3)}, "some numbers"},
};

bool rounds_differently(const Place& place, Detection& found) {
  if (!meets_rare_case(kLastDigits, place, found)) return false;
  found.message.clear();
  return true;
}

constexpr FindingKind kRareNumberRows[] = {
    {.code = "extreme-number",
     .impact = Corner,
     .summary = "A function gives another result, or fails, for a number near the limit of its "
                "type. The finding says which.",
     .example = {v2_4, v3_2, "SELECT substring('abc', int(id - 2147483648)) FROM range(1)"},
     .applies = meets_any_of<kExtremes>},
    {.code = "last-digit",
     .impact = Corner,
     .summary = "The last digits can change: of logarithms and powers in 3.0, of the average of "
                "wide decimals in 3.4, of exact percentiles in 4.3, and of degrees and radians "
                "with Java 9.",
     .example = {v2_4, v3_2, "SELECT exp(x) FROM VALUES (1) t(x)"},
     .consequence = "the last digits of the result can differ between {1} and {0}",
     .applies = rounds_differently},
};

}  // namespace

List<FindingKind> rare_number_findings() { return kRareNumberRows; }

}  // namespace sqlexplain
