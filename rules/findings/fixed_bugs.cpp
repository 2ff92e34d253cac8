// Shapes of queries for which older releases give a wrong result.

#include <algorithm>

#include "base/text.hpp"
#include "dialect/query_settings.hpp"
#include "dialect/settings.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// A correlated count under GROUP BY is NULL, and not 0, for a row without matches.
constexpr Behavior kGroupedCountsMayBeNull{since(v3_4)};
/// In ANSI mode, NULL is not IN an empty list, instead of that being unknown.
constexpr Behavior kNullIsNotInEmptyList{since(v4_0)};
/// A distinct aggregate of a constant sees one row in an empty input.
constexpr Behavior kDistinctConstantsInventRow{between(v3_0, v3_5)};
/// When the optimizer makes a simple test of a LIKE, it heeds the backslashes.
constexpr Behavior kSimplifiedLikeHeedsEscapes{since(v3_0)};
/// In a correlated subquery, each aggregate has its own value for no rows, and not just count.
constexpr Behavior kAllAggregatesHaveDefaults{since(v3_2)};
/// A map is no key, and so no argument of a distinct aggregate.
constexpr Behavior kDistinctMapsFail{between(v3_0, v4_0)};
/// A distinct aggregate sorts the entries of a map first.
constexpr Behavior kDistinctMapsAreSorted{since(v4_3)};
/// `percentile_approx` merges and queries its samples in a more exact way.
constexpr Behavior kApproximatePercentilesAreCloser{since(v3_2)};
/// The row that a correlated count gives for no input reaches the aggregates above it.
constexpr Behavior kNestedCountsKeepTheirRow{since(v4_0)};
/// `nullif` computes its first argument once, and not again for the result.
constexpr Behavior kNullIfComputesOnce{since(v4_0)};

bool is_correlated(PlanRef plan) {
  bool found = false;
  for_each(plan, kAny<OuterReference>, [&](PlanRef op) {
    for_each_expression(op, kAny<OuterReference>,
                        [&](ExprRef expr) { found |= expr->is<OuterReference>(); });
  });
  return found;
}

/// The topmost aggregate whose input depends on the outer row, or null.
PlanRef correlated_aggregate(const Subquery& subquery) {
  return find(subquery.plan.value, kAny<Aggregate>,
              [](PlanRef op) { return op->is<Aggregate>() && is_correlated(op->child()); });
}

bool tests_aggregate_of_no_rows(const Place& place, Detection& /*found*/) {
  const Subquery& subquery = place.expr->get<Subquery>();
  const PlanRef aggregate = correlated_aggregate(subquery);
  if (aggregate == nullptr || !aggregate->get<Aggregate>().grouping.empty()) return false;
  return subquery.kind == SubqueryKind::Exists || subquery.kind == SubqueryKind::List;
}

bool gives_grouped_count(const Place& place, Detection& /*found*/) {
  const Subquery& subquery = place.expr->get<Subquery>();
  const PlanRef aggregate = correlated_aggregate(subquery);
  return subquery.kind == SubqueryKind::Scalar && aggregate != nullptr &&
         !aggregate->get<Aggregate>().grouping.empty() &&
         any_of(place.facts.choices(place.expr), [](ExprRef source) {
           return is_call(source, Fn::Count) || (source->foldable && !source->nullable);
         });
}

bool has_value_for_no_rows(const Place& place, Detection& /*found*/) {
  const Subquery& subquery = place.expr->get<Subquery>();
  const PlanRef aggregate = correlated_aggregate(subquery);
  bool has_one = false;
  if (subquery.kind == SubqueryKind::Scalar && aggregate != nullptr &&
      aggregate->get<Aggregate>().grouping.empty()) {
    for_each_expression(aggregate, kAny<AggregateCall>, [&](ExprRef expr) {
      has_one |= expr->is<AggregateCall>() && !expr->children[0]->nullable &&
                 !is_call(expr->children[0], Fn::Count);
    });
  }
  return has_one;
}

bool aggregates_aggregate_of_no_rows(const Place& place, Detection& /*found*/) {
  const Subquery& subquery = place.expr->get<Subquery>();
  const PlanRef aggregate = correlated_aggregate(subquery);
  return subquery.kind == SubqueryKind::Scalar && aggregate != nullptr &&
         find(aggregate->child(), kAny<Aggregate>, [](PlanRef op) {
           return op->is<Aggregate>() && op->get<Aggregate>().grouping.empty() &&
                  is_correlated(op->child());
         }) != nullptr;
}

bool takes_distinct_maps(const Place& place, Detection& found) {
  const AggregateCall& call = place.expr->get<AggregateCall>();
  found.certain = true;
  return call.distinct && any_of(call.function->children, [](ExprRef argument) {
           return contains_kind(argument->type, TypeKind::Map);
         });
}

bool looks_for_null(const Place& place, Detection& /*found*/) {
  const Exprs values = place.expr->get<InSubquery>().values;
  const bool only_filters = place.consumer == nullptr && place.op->is<Filter>();
  return values.size() == 1 && !only_filters && values[0]->foldable &&
         place.facts.constant(values[0]) == Value();
}

bool is_distinct_of_constant(ExprRef expr) {
  const auto* call = expr->as<AggregateCall>();
  return call != nullptr && call->distinct && all_of(call->function->children, is_foldable);
}

bool aggregates_only_constants(const Place& place, Detection& /*found*/) {
  const auto* aggregate = place.op->as<Aggregate>();
  return aggregate != nullptr && aggregate->grouping.empty() && is_distinct_of_constant(place.expr);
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

constexpr FindingKind kRows[] = {
    {.code = "subquery-over-no-rows",
     .impact = Changes,
     .summary = "An aggregate without GROUP BY gives a row even for no input. Before 4.0, a "
                "correlated EXISTS or IN loses that row.",
     .example = {v3_5, v4_1,
                 "SELECT n FROM VALUES (1), (2) t(n) "
                 "WHERE EXISTS (SELECT count(*) FROM VALUES (1) u(m) WHERE m = n)"},
     .present = disabled<setting::kLegacyExistsSubqueries>,
     .remedy = {&setting::kLegacyExistsSubqueries},
     .node = ExprKind::Subquery,
     .consequence = "where no row matches, this subquery is empty on {1}, and has one row on {0}",
     .applies = tests_aggregate_of_no_rows},
    {.code = "grouped-count-subquery",
     .impact = Changes,
     .summary =
         "Before 3.4, a correlated subquery that counts under GROUP BY, or has a constant in place "
         "of NULL, gives 0 or that constant where no row matches. Later it is NULL.",
     .example = {v3_3, v3_5,
                 "SELECT (SELECT count(*) FROM VALUES (1) u(m) WHERE m = n GROUP BY m) "
                 "FROM VALUES (2) t(n)"},
     .present = has<kGroupedCountsMayBeNull>,
     .node = ExprKind::Subquery,
     .consequence = "where no row matches, this has a value on {1}, and is NULL on {0}",
     .applies = gives_grouped_count},
    {.code = "empty-aggregate-subquery",
     .impact = Changes,
     .summary = "Before 3.2, collect_list, collect_set and approx_count_distinct in a correlated "
                "subquery are NULL where no row matches.",
     .example = {v3_1, v3_2,
                 "SELECT (SELECT collect_list(m) FROM VALUES (1) u(m) WHERE m = n) "
                 "FROM VALUES (2) t(n)"},
     .present = has<kAllAggregatesHaveDefaults>,
     .node = ExprKind::Subquery,
     .consequence = "where no row matches, the aggregate is NULL on {1}, and empty or 0 on {0}",
     .applies = has_value_for_no_rows},
    {.code = "nested-count-subquery",
     .impact = Changes,
     .summary = "Before 4.0, a correlated subquery that aggregates a count loses the count's 0 "
                "where no row matches.",
     .example =
         {v3_5, v4_1,
          "SELECT (SELECT max(c) FROM (SELECT count(*) c FROM VALUES (1) u(m) WHERE m = n) w) "
          "FROM VALUES (2) t(n)"},
     .present = has<kNestedCountsKeepTheirRow>,
     .node = ExprKind::Subquery,
     .consequence = "where no row matches, the inner aggregate has no row on {1}, and one on {0}",
     .applies = aggregates_aggregate_of_no_rows},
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
     .summary = "From 3.2, percentile_approx can pick another value within its error.",
     .example = {v3_1, v3_2, "SELECT percentile_approx(id, 0.9, 100) FROM range(0, 20000, 1, 2)"},
     .present = has<kApproximatePercentilesAreCloser>,
     .functions = {"percentile_approx"},
     .consequence = "for many rows, the estimate differs between {1} and {0}"},
    {.code = "null-in-empty-subquery",
     .impact = Changes,
     .summary = "From 4.0 in ANSI mode, a constant NULL is not IN a subquery without rows. Earlier "
                "that is unknown.",
     .example =
         {v3_5, v4_1,
          "SELECT id FROM range(1) WHERE CAST(NULL AS BIGINT) NOT IN (SELECT id FROM range(0))"},
     .present = ansi_with<kNullIsNotInEmptyList>,
     .remedy = {&setting::kAnsi},
     .node = ExprKind::InSubquery,
     .consequence = "for an empty subquery, NULL IN it is NULL on {1}, and false on {0}",
     .applies = looks_for_null},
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

List<FindingKind> fixed_bug_findings() { return kRows; }

}  // namespace sqlexplain
