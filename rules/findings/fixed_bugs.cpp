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
         any_of(place.facts.choices(place.expr),
                [](ExprRef source) { return is_call(source, Fn::Count); });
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
     .summary = "Before 3.4, a correlated subquery that counts under GROUP BY is 0 where no row "
                "matches. Later it is NULL.",
     .example = {v3_3, v3_5,
                 "SELECT (SELECT count(*) FROM VALUES (1) u(m) WHERE m = n GROUP BY m) "
                 "FROM VALUES (2) t(n)"},
     .present = has<kGroupedCountsMayBeNull>,
     .node = ExprKind::Subquery,
     .consequence = "where no row matches, this count is 0 on {1}, and NULL on {0}",
     .applies = gives_grouped_count},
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
