// Statistics, random numbers, and the special values of floating-point types.

#include <cmath>

#include "dialect/behaviors.hpp"
#include "dialect/runtime_settings.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// A random seed is hashed in full before it is used.
constexpr Behavior kRandomSeedsAreMixed{since(v3_0)};
/// -0.0 and 0.0 have one hash.
constexpr Behavior kZerosHashAlike{since(v3_2)};
/// `array_distinct` and its relatives take NaN as equal to NaN.
constexpr Behavior kArraySetsMatchNaN{since(v3_2)};

bool has_floating_part(Type type) {
  return contains_kind(type, TypeKind::Float) || contains_kind(type, TypeKind::Double);
}

bool is_negative_zero(double number) { return number == 0 && std::signbit(number); }
bool is_nan(double number) { return std::isnan(number); }

bool holds(const Value& value, bool (*is_rare)(double)) {
  return is_rare(value.real()) ||
         any_of(value.items(), [&](const Value& item) { return holds(item, is_rare); });
}

/// Whether the value may be a rare number, or hold one. If it is known to, the detection is
/// certain.
bool may_hold(ExprRef expr, bool (*is_rare)(double), ValueFacts& facts, Detection& found) {
  if (!has_floating_part(without_casts(expr)->type)) return false;
  if (const std::vector<Value>* values = facts.known_values(expr)) {
    const bool is_held = any_of(*values, [&](const Value& value) { return holds(value, is_rare); });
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

constexpr InlineList<std::string_view, 8> kStatistics{"stddev_samp", "var_samp", "covar_samp",
                                                      "corr",        "skewness", "kurtosis"};

constexpr FindingKind kRows[] = {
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
    {.code = "seeded-random",
     .impact = Changes,
     .summary = "From 3.0, the same seed gives other random numbers.",
     .example = {v2_4, v3_2, "SELECT rand(1)"},
     .present = has<kRandomSeedsAreMixed>,
     .functions = {"rand", "randn"},
     .consequence = "this seed gives other numbers on {0} than on {1}",
     .applies = has_written_seed},
    {.code = "last-digit",
     .impact = Corner,
     .summary = "From 3.0, logarithms and powers are computed in the same way on every machine, "
                "which can change the last digit.",
     .example = {v2_4, v3_2, "SELECT exp(x) FROM VALUES (1) t(x)"},
     .present = has<behavior::kStrictMath>,
     .functions = {"ln", "log", "log1p", "exp", "expm1", "pow", "power"},
     .consequence = "the last digit of the result can differ between {1} and {0}"},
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
     .functions = {"map", "map_from_entries", "map_concat"},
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

List<FindingKind> number_function_findings() { return kRows; }

}  // namespace sqlexplain
