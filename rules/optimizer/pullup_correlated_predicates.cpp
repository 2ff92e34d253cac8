#include "dialect/query_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/optimizer/support/constants.hpp"
#include "rules/optimizer/support/correlation.hpp"
#include "rules/optimizer/support/sizes.hpp"
#include "rules/resolution/support/subqueries.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A subquery keeps its outer columns.
constexpr Behavior kSubqueriesKeepOuterColumns{since(v3_2)};
/// A count is mended only if the aggregate had no keys before the correlated ones were added.
constexpr Behavior kNotesWhetherCountsNeedMending{since(v3_4)};
/// Any scalar subquery but a plain aggregate has its counts mended here already.
constexpr Behavior kMendsCountsWhileDecorrelating{since(v4_0)};
constexpr Behavior kDecorrelatesJoinConditions{since(v4_0)};
/// The subquery of IN gets new ids for the columns that it shares, also if it is not correlated.
constexpr Behavior kVisitsEveryList{before(v3_0)};

/// Takes the correlated conjuncts out of the filters, and keeps their columns on the way up.
PlanRef pull_up(PlanRef plan, ExprVector& conditions) {
  if (!plan->has(kAny<OuterReference>)) return plan;
  ExprVector own;
  plan = map_children(plan, [&](PlanRef child) { return pull_up(child, own); });
  if (plan->is<Filter>() && reads_outer(plan->expressions[0])) {
    ExprVector local = conjuncts(plan->expressions[0]);
    append(own, take_if(local, reads_outer));
    plan = filter_by(local, plan->child());
  }
  append(conditions, own);
  const ExprVector missing = missing_for(own, plan->output());
  if (plan->is<Project>()) return project(concatenated(plan->expressions, missing), plan->child());
  const auto* aggregate = plan->as<Aggregate>();
  if (aggregate == nullptr) return plan;
  return plan->tree->make(Aggregate{concatenated(aggregate->grouping, missing),
                                    concatenated(aggregate->items, missing), aggregate->child});
}

/// The aggregate under the projections and the HAVING at the top, or null.
const Aggregate* top_aggregate(PlanRef plan) {
  while (plan->is<Project>()) plan = plan->child();
  return (plan->is<Filter>() ? plan->child() : plan)->as<Aggregate>();
}

bool has_count_below(PlanRef plan) {
  return find(plan->child(), kAny<Aggregate>, [](PlanRef node) {
           return node->is<Aggregate>() && node->get<Aggregate>().grouping.empty() &&
                  any_of(aggregate_calls(node->expressions), [&](ExprRef call) {
                    return default_result(call->children[0], *node->tree) != nullptr;
                  });
         }) != nullptr;
}

/// Whether each key of the aggregate at the top has one value for an outer row.
bool gives_one_group(PlanRef plan) {
  const PlanRef top = is_whole_limit(plan)                        ? plan->child()->child()
                      : plan->is<Project>() || plan->is<Filter>() ? plan->child()
                                                                  : plan;
  if (!top->is<Aggregate>() || !top->uses(kAny<AggregateCall>)) return false;
  ColumnSet fixed;
  for_each(top, kAny<Filter>, [&](PlanRef node) {
    for (const ExprRef part : node->is<Filter>() ? conjuncts(node->expressions[0]) : ExprVector()) {
      for (std::size_t side = 0; is_equality(part) && side < 2; ++side) {
        if (!reads_columns(part->children[1 - side])) fixed.add(part->children[side]);
      }
    }
  });
  return fixed.contains_all(references(top->get<Aggregate>().grouping));
}

Decorrelated separated(Subquery& subquery, RuleContext& context) {
  const Dialect& dialect = context.dialect;
  const PlanRef plan = apply_rule(kBooleanSimplification, subquery.plan.value, context);
  const bool scalar = subquery.kind == SubqueryKind::Scalar;
  const bool mends_counts = !scalar || (dialect.has(kMendsCountsWhileDecorrelating) &&
                                        (!plan->is<Aggregate>() || has_count_below(plan)));
  if (scalar && subquery.conditions.empty() && dialect.has(kNotesWhetherCountsNeedMending)) {
    const Aggregate* aggregate = top_aggregate(plan);
    subquery.facts.counts_no_rows =
        !mends_counts && aggregate != nullptr && aggregate->grouping.empty();
    subquery.facts.needs_single_join = dialect.enabled(setting::kScalarSubquerySingleJoin) &&
                                       !has_one_row_at_most(plan) && !gives_one_group(plan);
  }
  if (dialect.enabled(setting::kDecorrelateInnerQuery) &&
      (scalar || subquery.kind == SubqueryKind::Lateral ||
       !dialect.enabled(setting::kLegacyExistsSubqueries))) {
    return decorrelate(plan, mends_counts, context);
  }
  Decorrelated result;
  result.plan = pull_up(plan, result.conditions);
  return result;
}

ExprRef rewrite_subquery(ExprRef expr, Exprs outer_columns, RuleContext& context) {
  if (!expr->is<Subquery>()) return expr;
  if (expr->children.empty() &&
      !(expr->get<Subquery>().kind == SubqueryKind::List && context.dialect.has(kVisitsEveryList)))
    return expr;
  Tree& tree = context.tree;
  Subquery subquery = expr->get<Subquery>();
  if (subquery.kind == SubqueryKind::DynamicPruning) return expr;
  const Decorrelated result = separated(subquery, context);
  subquery.plan = {apart_from(outer_columns, result.plan)};
  const ColumnMap renewed(result.plan->output(), subquery.plan.value->output());
  const ExprVector conditions = mapped(result.conditions, [&](ExprRef condition) {
    return without_outer_references(renewed.apply(condition, tree), tree);
  });
  if (!conditions.empty()) {
    subquery.conditions = conditions;
    if (!context.dialect.has(kSubqueriesKeepOuterColumns)) subquery.outer = {};
  }
  return tree.make(subquery);
}

PlanRef pullup_correlated_predicates(PlanRef plan, RuleContext& context) {
  const bool is_join = plan->is<Join>() && context.dialect.has(kDecorrelatesJoinConditions);
  if ((plan->children.size() != 1 && !is_join) || !plan->uses(kAny<Subquery>)) return plan;
  ExprVector outer_columns = input_columns(plan);
  if (plan->is<Filter>() && plan->child()->is<Aggregate>())
    append(outer_columns, input_columns(plan->child()));
  const PlanRef result = transform_expressions_down(plan, kAny<Subquery>, [&](ExprRef expr) {
    return rewrite_subquery(expr, outer_columns, context);
  });
  // A lateral join shows its subquery's columns, so those that were added are hidden again.
  return same_columns(result->output(), plan->output()) ? result : project(plan->output(), result);
}

}  // namespace

const Rule kPullupCorrelatedPredicates{
    .name = "PullupCorrelatedPredicates",
    .summary =
        "Takes the conditions on the outer query out of a subquery, to become a join's condition.",
    .example = "SELECT * FROM range(3) a WHERE EXISTS (SELECT 1 FROM range(2) WHERE id = a.id)",
    .needs = kAny<Subquery>,
    .rewrite = pullup_correlated_predicates,
};

}  // namespace sqlexplain::optimizer
