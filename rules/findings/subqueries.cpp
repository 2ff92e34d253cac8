// Subqueries for which some releases give a wrong result, or fail.

#include "dialect/query_settings.hpp"
#include "dialect/settings.hpp"
#include "functions/semantics.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// A correlated count under GROUP BY is NULL, and not 0, for a row without matches.
constexpr Behavior kGroupedCountsMayBeNull{since(v3_4)};
/// In ANSI mode, NULL is not IN an empty list, instead of that being unknown.
constexpr Behavior kNullIsNotInEmptyList{since(v4_0)};
/// In a correlated subquery, each aggregate has its own value for no rows, and not just count.
constexpr Behavior kAllAggregatesHaveDefaults{since(v3_0)};
/// The row that a correlated count gives for no input reaches the aggregates above it.
constexpr Behavior kNestedCountsKeepTheirRow{since(v4_0)};
/// The optimizer builds an ill-typed value for the rows that a correlated aggregate does not match.
constexpr Behavior kUnmatchedRowsLoseTheirType{between(v3_0, v3_2)};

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
      has_one |= expr->is<AggregateCall>() &&
                 is_call_of_any(expr->children[0],
                                {"collect_list", "collect_set", "approx_count_distinct"});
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

bool looks_for_null(const Place& place, Detection& /*found*/) {
  const Exprs values = place.expr->get<InSubquery>().values;
  const bool only_filters = place.consumer == nullptr && place.op->is<Filter>();
  return values.size() == 1 && !only_filters && values[0]->foldable &&
         place.facts.constant(values[0]) == Value();
}

bool breaks_on_unmatched_rows(const Place& place, Detection& /*found*/) {
  const Subquery& subquery = place.expr->get<Subquery>();
  const PlanRef aggregate = correlated_aggregate(subquery);
  if (subquery.kind != SubqueryKind::Scalar || aggregate == nullptr) return false;
  const auto may_be_null = [](ExprRef part) { return part->is<AggregateCall>() && part->nullable; };
  const auto chooses_aggregate = [&](ExprRef part) {
    return any_of(selected_arguments(part), may_be_null);
  };
  const auto is_false = [&](ExprRef test) {
    return test->foldable && place.facts.constant(test) == Value::of_boolean(false);
  };
  const PlanRef input = aggregate->child();
  return any_of(aggregate->expressions,
                [&](ExprRef item) {
                  return find(item, kAny<AggregateCall>, chooses_aggregate) != nullptr;
                }) ||
         (input->is<Filter>() &&
          any_of(operands_of(input->get<Filter>().condition, Fn::And), is_false));
}

constexpr FindingKind kSubqueryRows[] = {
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
     .summary = "On 2.4, collect_list, collect_set and approx_count_distinct in a correlated "
                "subquery are NULL where no row matches.",
     .example = {v2_4, v3_2,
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
    {.code = "correlated-aggregate-crash",
     .impact = MayFail,
     .summary = "3.0 and 3.1 fail on a correlated subquery that has an aggregate inside coalesce, "
                "or a condition that is always false.",
     .example = {v2_4, v3_1,
                 "SELECT (SELECT coalesce(max(m), 0) FROM VALUES (1) u(m) WHERE m = n) "
                 "FROM VALUES (2) t(n)"},
     .present = has<kUnmatchedRowsLoseTheirType>,
     .node = ExprKind::Subquery,
     .consequence = "this subquery runs on {1}, but the optimizer of {0} makes it fail",
     .applies = breaks_on_unmatched_rows},
};

}  // namespace

List<FindingKind> subquery_findings() { return kSubqueryRows; }

}  // namespace sqlexplain
