// Shapes of queries for which older releases give a wrong result.

#include <algorithm>

#include "dialect/query_settings.hpp"
#include "dialect/settings.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// A distinct aggregate of a constant sees one row in an empty input.
constexpr Behavior kDistinctConstantsInventRow{between(v3_0, v3_5)};
/// When the optimizer makes a simple test of a LIKE, it heeds the backslashes.
constexpr Behavior kSimplifiedLikeHeedsEscapes{since(v3_0)};
/// A map is no key, and so no argument of a distinct aggregate.
constexpr Behavior kDistinctMapsFail{between(v3_0, v4_0)};
/// A distinct aggregate sorts the entries of a map first.
constexpr Behavior kDistinctMapsAreSorted{since(v4_3)};
/// `percentile_approx` merges and queries its samples in a more exact way.
constexpr Behavior kApproximatePercentilesAreCloser{since(v3_0)};
/// `nullif` computes its first argument once, and not again for the result.
constexpr Behavior kNullIfComputesOnce{since(v4_0)};
/// The optimizer rewrites a grouping key inside a select item, which then matches no key.
constexpr Behavior kNegatedKeysAreLost{between(v3_0, v3_2)};

bool takes_distinct_maps(const Place& place, Detection& found) {
  const AggregateCall& call = place.expr->get<AggregateCall>();
  found.certain = true;
  return call.distinct && any_of(call.function->children, [](ExprRef argument) {
           return contains_kind(argument->type, TypeKind::Map);
         });
}

bool is_distinct_of_constant(ExprRef expr) {
  const auto* call = expr->as<AggregateCall>();
  return call != nullptr && call->distinct && all_of(call->function->children, is_foldable);
}

bool aggregates_only_constants(const Place& place, Detection& /*found*/) {
  const auto* aggregate = place.op->as<Aggregate>();
  return aggregate != nullptr && aggregate->grouping.empty() && is_distinct_of_constant(place.expr);
}

bool negates_grouping_key(const Place& place, Detection& /*found*/) {
  const auto* aggregate = place.op->as<Aggregate>();
  if (aggregate == nullptr || !is_call(place.expr, Fn::Not)) return false;
  const auto is_key = [&](ExprRef expr) {
    return any_of(aggregate->grouping, [&](ExprRef key) { return equal(key, expr); });
  };
  const ExprRef test = place.argument(0);
  return (is_call(test, Fn::IsNull) || is_call(test, Fn::IsNotNull)) && is_key(test) &&
         !is_key(place.expr) && !is_key(test->children[0]);
}

bool repeats_random_value(const Place& place, Detection& /*found*/) {
  const Exprs written = place.expr->get<Call>().held.value;
  return !written.empty() && !written.front()->deterministic();
}

/// The optimizer simplifies 'a', 'a%', '%a', '%a%' and 'a%b'.
bool has_simple_escaped_pattern(const Place& place, Detection& /*found*/) {
  std::string_view pattern = place.text(1).value_or("");
  if (place.argument(0)->foldable || !contains(pattern, '\\') || contains(pattern, '_') ||
      pattern.find("\\%") != std::string_view::npos) {
    return false;
  }
  const auto wildcards = std::ranges::count(pattern, '%');
  return wildcards < 2 || (wildcards == 2 && pattern.starts_with('%') && pattern.ends_with('%'));
}

constexpr FindingKind kFixedBugRows[] = {
    {.code = "distinct-map",
     .impact = MayFail,
     .summary = "3.x fails on a distinct aggregate of maps.",
     .example = {v2_4, v3_2, "SELECT count(DISTINCT map(id, 1)) FROM range(2)"},
     .present = has<kDistinctMapsFail>,
     .node = ExprKind::AggregateCall,
     .consequence = "DISTINCT on a map works on {1}, but fails on {0}",
     .applies = takes_distinct_maps},
    {.code = "distinct-map-order",
     .impact = Changes,
     .summary = "From 4.3, a distinct aggregate takes maps with the same entries as equal, and "
                "sorts their entries.",
     .example = {v4_2, v4_3,
                 "SELECT count(DISTINCT m) FROM VALUES (map(1, 1, 2, 2)), (map(2, 2, 1, 1)) u(m)"},
     .present = has<kDistinctMapsAreSorted>,
     .node = ExprKind::AggregateCall,
     .consequence = "the order of a map's entries counts on {1}, but not on {0}",
     .applies = takes_distinct_maps},
    {.code = "approximate-percentile",
     .impact = Corner,
     .summary = "From 3.0, percentile_approx can pick another value within its error.",
     .example = {v2_4, v3_2, "SELECT percentile_approx(id, 0.9, 100) FROM range(0, 20000, 1, 2)"},
     .present = has<kApproximatePercentilesAreCloser>,
     .functions = {"percentile_approx"},
     .consequence = "for many rows, the estimate differs between {1} and {0}"},
    {.code = "negated-grouping-key",
     .impact = MayFail,
     .summary = "3.0 and 3.1 fail on NOT before a grouping key that is a test for NULL.",
     .example = {v2_4, v3_1,
                 "CREATE TABLE gaps (k INT) USING parquet;\n"
                 "SELECT NOT (k IS NULL), count(*) FROM gaps GROUP BY k IS NULL"},
     .present = has<kNegatedKeysAreLost>,
     .consequence = "this runs on {1}, but the optimizer of {0} makes it fail",
     .applies = negates_grouping_key},
    {.code = "distinct-constant",
     .impact = Changes,
     .summary = "From 3.0 to 3.4, count(DISTINCT 1) of no rows is 1.",
     .example = {v3_3, v3_5, "SELECT count(DISTINCT 1) FROM range(5) WHERE id > 7"},
     .present = has<kDistinctConstantsInventRow>,
     .node = ExprKind::AggregateCall,
     .consequence = "for no rows, this still sees its constant on {0}, but not on {1}",
     .applies = aggregates_only_constants},
    {.code = "between-computes-once",
     .impact = Changes,
     .summary = "Before 4.0, BETWEEN computes its left side once for each bound, so rand() is "
                "drawn twice.",
     .example = {v3_5, v4_1,
                 "SELECT count(*) FROM range(0, 200, 1, 1) WHERE rand(7) BETWEEN 0.4 AND 0.6"},
     .present = disabled<setting::kDuplicateBetweenInput>,
     .remedy = {&setting::kDuplicateBetweenInput},
     .functions = {"between"},
     .consequence = "each bound gets a value of its own on {1}, and both get the same on {0}",
     .applies = repeats_random_value},
    {.code = "nullif-computes-once",
     .impact = Changes,
     .summary = "Before 4.0, nullif computes its first argument twice, so rand() is drawn twice.",
     .example = {v3_5, v4_1,
                 "SELECT count(*) FROM range(0, 100, 1, 1) WHERE nullif(rand(1) < 0.5, false)"},
     .present = has<kNullIfComputesOnce>,
     .functions = {"nullif"},
     .consequence = "one value is tested and another given on {1}, and both are the same on {0}",
     .applies = repeats_random_value},
    {.code = "like-backslash",
     .impact = Changes,
     .summary = "In a simple LIKE pattern, 2.4 takes a backslash as itself. Later releases take it "
                "as an escape, and fail unless %, _ or another backslash follows.",
     .example = {v2_4, v3_2, R"(SELECT id FROM range(1) WHERE concat(id, '\\a') LIKE '%\\\\a')"},
     .present = has<kSimplifiedLikeHeedsEscapes>,
     .functions = {"like"},
     .consequence = "a backslash in this pattern stands for itself on {1}, and is an escape on {0}",
     .applies = has_simple_escaped_pattern},
};

}  // namespace

List<FindingKind> fixed_bug_findings() { return kFixedBugRows; }

}  // namespace sqlexplain
