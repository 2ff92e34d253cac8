// Statistics, random numbers, and the special values of floating-point types.

#include <cmath>

#include "dialect/runtime_settings.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/rare_cases.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// A random seed is hashed in full before it is used.
constexpr Behavior kRandomSeedsAreMixed{since(v3_0)};
/// -0.0 and 0.0 have one hash.
constexpr Behavior kZerosHashAlike{since(v3_2)};
/// `array_distinct` and its relatives take NaN as equal to NaN.
constexpr Behavior kArraySetsMatchNaN{since(v3_2)};
/// `regr_slope` and `regr_intercept` leave out a row in which either value is NULL.
constexpr Behavior kRegressionSkipsNulls{since(v3_5)};
/// `regr_r2` is 1 for a constant dependent variable, and not for a constant independent one.
constexpr Behavior kConstantFitsPerfectly{since(v4_1)};

bool is_negative_zero(double number) { return number == 0 && std::signbit(number); }
bool is_nan(double number) { return std::isnan(number); }
bool is_infinite(double number) { return std::isinf(number); }

bool holds_rare_number(const Value& value, bool (*is_rare)(double)) {
  return is_rare(value.real()) ||
         any_of(value.items(), [&](const Value& item) { return holds_rare_number(item, is_rare); });
}

/// Whether the value may be a rare number, or hold one. If it is known to, the detection is
/// certain.
bool may_hold(ExprRef expr, bool (*is_rare)(double), ValueFacts& facts, Detection& found) {
  if (!has_floating_part(without_casts(expr)->type)) return false;
  if (const std::vector<Value>* values = facts.known_values(expr)) {
    const bool is_held =
        any_of(*values, [&](const Value& value) { return holds_rare_number(value, is_rare); });
    found.certain = found.certain || is_held;
    return is_held;
  }
  if (!is_call(expr, Fn::CreateArray) && !is_call(expr, Fn::NamedStruct)) return true;
  bool may = false;
  for (const ExprRef item : expr->children) may = may_hold(item, is_rare, facts, found) || may;
  return may;
}

template <bool (*IsRare)(double)>
bool takes_rare_number(const Place& place, Detection& found) {
  bool may = false;
  for (const ExprRef argument : place.arguments())
    may = may_hold(argument, IsRare, place.facts, found) || may;
  return may;
}

bool has_written_seed(const Place& place, Detection& /*found*/) {
  return !written_arguments(place.expr).empty();
}

bool has_negative_zero_key(const Place& place, Detection& found) {
  return place.expr->type.key().is_floating() && takes_rare_number<is_negative_zero>(place, found);
}

/// It takes all the rows of a table, and so has several unless the table is tiny.
bool covers_whole_table(const Place& place) {
  const auto* aggregate = place.op->as<Aggregate>();
  const auto keeps_rows = [](PlanRef op) {
    return op->is<Project>() || op->is<SubqueryAlias>() || op->is<View>();
  };
  if (aggregate == nullptr || !aggregate->grouping.empty() ||
      place.consumer->get<AggregateCall>().filter != nullptr)
    return false;
  PlanRef input = aggregate->child;
  while (keeps_rows(input)) input = input->child();
  return input->is<Relation>() || input->is<Range>();
}

bool is_of_table(const Place& place, Detection& /*found*/) {
  return place.consumer != nullptr && place.consumer->is<AggregateCall>() &&
         covers_whole_table(place);
}

bool is_of_some_rows(const Place& place, Detection& found) { return !is_of_table(place, found); }

/// Text that is read as a double may spell NaN too.
bool takes_nan(const Place& place, Detection& found) {
  return takes_rare_number<is_nan>(place, found) || any_of(place.arguments(), [](ExprRef argument) {
           return argument->type.is_floating() && without_casts(argument)->type.is_string();
         });
}

bool takes_nested_zero(const Place& place, Detection& found) {
  return place.argument(0)->type.is_nested() && takes_rare_number<is_negative_zero>(place, found);
}

/// The optimizer makes a hash set of a list of more than ten constants.
bool lists_nan_among_many(const Place& place, Detection& /*found*/) {
  constexpr std::size_t kLongestPlainList = 10;
  const Exprs list = place.arguments().drop(1);
  const auto is_nan_item = [&](ExprRef item) {
    return is_nan(place.facts.constant(item).value_or(Value()).real());
  };
  return list.size() > kLongestPlainList && place.argument(0)->type.is_floating() &&
         all_of(list, is_foldable) && any_of(list, is_nan_item);
}

constexpr auto kTakesZero = takes_rare_number<is_negative_zero>;
constexpr RareCase kSpecialValues[] = {
    {{"approx_count_distinct"}, {since(v3_0)}, "-0.0", kTakesZero},
    {{"approx_count_distinct"}, kZerosHashAlike, "-0.0", takes_nested_zero},
    {{"collect_set"}, {since(v3_1)}, "-0.0", takes_nested_zero},
    {{"arrays_overlap"}, kArraySetsMatchNaN, "NaN", takes_nan},
    {{"in"}, kArraySetsMatchNaN, "NaN", lists_nan_among_many},
    {{"format_number"}, {since(v3_4)}, "NaN", takes_nan},
    {{"format_number"}, {since(v4_0)}, "NaN on Java 8", takes_nan},
    {{"array_distinct", "array_union", "array_intersect", "array_except", "arrays_overlap",
      "collect_set", "mode"},
     {since(v4_2)},
     "-0.0",
     kTakesZero},
    {{"collect_set"}, {since(v4_2)}, "NaN", takes_nan},
    {{"corr"}, {since(v4_3)}, "NaN", takes_nan},
    {{"percentile", "percentile_cont", "median"},
     {since(v4_3)},
     "Infinity",
     takes_rare_number<is_infinite>},
};

bool has_nullable_operand(const Place& place, Detection& /*found*/) {
  return any_of(place.arguments(), is_nullable);
}

constexpr InlineList<std::string_view, 8> kStatistics{"stddev_samp", "var_samp", "covar_samp",
                                                      "corr",        "skewness", "kurtosis"};

constexpr FindingKind kNumberFunctionRows[] = {
    {.code = "statistic-of-one-row",
     .impact = Changes,
     .summary =
         "From 3.1, a statistic that would divide by zero, as the sample deviation of one row "
         "does, is NULL instead of NaN.",
     .example = {v2_4, v3_2, "SELECT stddev(x) FROM VALUES (20D) t(x)"},
     .present = disabled<setting::kStatisticalAggregate>,
     .remedy = {&setting::kStatisticalAggregate},
     .functions = kStatistics,
     .consequence = "a group of one row gives NaN on {1}, and NULL on {0}",
     .applies = is_of_some_rows},
    {.code = "statistic-of-tiny-table",
     .impact = Corner,
     .summary = "From 3.1, a statistic of a whole table is NULL instead of NaN if the column has "
                "just one value.",
     .example = {v2_4, v3_2, "SELECT stddev(id) FROM range(1)"},
     .present = disabled<setting::kStatisticalAggregate>,
     .remedy = {&setting::kStatisticalAggregate},
     .functions = kStatistics,
     .consequence = "a table of one row gives NaN on {1}, and NULL on {0}",
     .applies = is_of_table},
    {.code = "regression-with-nulls",
     .impact = Changes,
     .summary = "On 3.4, regr_slope and regr_intercept count a row in which one value is NULL.",
     .example = {v3_4, v3_5,
                 "SELECT regr_slope(y, x) FROM VALUES (1, 1), (2, 2), (NULL, 9) t(y, x)"},
     .present = has<kRegressionSkipsNulls>,
     .functions = {"regr_slope", "regr_intercept"},
     .consequence = "a row with one NULL shifts the line on {1}, and is left out on {0}",
     .applies = has_nullable_operand},
    {.code = "regression-of-constant",
     .impact = Changes,
     .summary = "From 4.1, regr_r2 is 1 if its first column never varies, and NULL if its second "
                "does not. Earlier releases have that the other way round.",
     .example = {v3_5, v4_1, "SELECT regr_r2(y, x) FROM VALUES (1, 1), (1, 2) t(y, x)"},
     .present = has<kConstantFitsPerfectly>,
     .functions = {"regr_r2"},
     .consequence = "a first column that never varies gives NULL on {1}, and 1.0 on {0}"},
    {.code = "special-float",
     .impact = Corner,
     .summary = "A function treats NaN, Infinity or -0.0 in another way. The finding says which.",
     .example = {v3_1, v3_2,
                 "SELECT double(concat('Na', chr(78 + id))) IN "
                 "(0D, 1D, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, double('NaN')) FROM range(1)"},
     .applies = meets_any_of<kSpecialValues>},
    {.code = "seeded-random",
     .impact = Changes,
     .summary = "From 3.0, the same seed gives other random numbers.",
     .example = {v2_4, v3_2, "SELECT rand(1)"},
     .present = has<kRandomSeedsAreMixed>,
     .functions = {"rand", "randn"},
     .consequence = "this seed gives other numbers on {0} than on {1}",
     .applies = has_written_seed},
    {.code = "negative-zero-hash",
     .impact = Corner,
     .summary = "From 3.2, -0.0 has the hash of 0.0.",
     .example = {v3_1, v3_2, "SELECT hash(x) FROM VALUES (-0.0D) t(x)"},
     .present = has<kZerosHashAlike>,
     .functions = {"hash", "xxhash64"},
     .consequence = "-0.0 has its own hash on {1}, and that of 0.0 on {0}",
     .applies = takes_rare_number<is_negative_zero>},
    {.code = "negative-zero-key",
     .impact = Corner,
     .summary = "From 4.0, a map key of -0.0 becomes 0.0.",
     .example = {v3_5, v4_1, "SELECT map(x, 1) FROM VALUES (-0.0D) t(x)"},
     .present = disabled<setting::kKeepNegativeZeroKeys>,
     .remedy = {&setting::kKeepNegativeZeroKeys},
     .functions = {"map", "map_from_arrays", "map_from_entries", "map_concat"},
     .consequence = "the key -0.0 stays on {1}, and becomes 0.0 on {0}",
     .applies = has_negative_zero_key},
    {.code = "nan-in-array-set",
     .impact = Corner,
     .summary = "From 3.2, array_distinct and its relatives take NaN as equal to NaN.",
     .example = {v3_1, v3_2, "SELECT array_distinct(array(x, x)) FROM VALUES (double('NaN')) t(x)"},
     .present = has<kArraySetsMatchNaN>,
     .functions = {"array_distinct", "array_union", "array_intersect", "array_except"},
     .consequence = "two NaN elements differ on {1}, and are the same on {0}",
     .applies = takes_rare_number<is_nan>},
};

}  // namespace

List<FindingKind> number_function_findings() { return kNumberFunctionRows; }

}  // namespace sqlexplain
