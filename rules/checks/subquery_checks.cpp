#include "diagnostics/plan_errors.hpp"
#include "dialect/query_settings.hpp"
#include "functions/semantics.hpp"
#include "print/printer.hpp"
#include "rules/checks/checks.hpp"
#include "rules/optimizer/support/sizes.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// A correlated scalar subquery needs no aggregate if it has at most one row.
constexpr Behavior kSingleRowSubqueriesNeedNoAggregate{since(v3_2)};
/// IN and EXISTS subqueries can be used in a select list.
constexpr Behavior kPredicateSubqueriesInSelect{since(v3_4)};

constexpr ErrorKind kRandomLateralCondition{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.LATERAL_JOIN_CONDITION_NON_DETERMINISTIC",
    "the condition of a lateral join must be deterministic"};

/// The operator below the aliases, projections and CTE definitions at the top.
PlanRef row_source(PlanRef plan) {
  while (kAny<Project, SubqueryAlias, WithCte>.any_of(plan->kind)) plan = plan->children.back();
  return plan;
}

bool has_at_most_one_row(PlanRef plan) { return optimizer::most_rows(plan).value_or(2) <= 1; }

/// Adds what has one value for each outer row, as `n` has under `WHERE n = outer.id`.
void add_pinned(PlanRef plan, ExprVector& pinned) {
  for (const ExprRef conjunct :
       plan->is<Filter>() ? operands_of(plan->expressions[0], Fn::And) : ExprVector()) {
    for (std::size_t side = 0; is_call(conjunct, Fn::Equal) && side < 2; ++side) {
      if (!conjunct->children[1 - side]->has(kAny<Attribute>))
        pinned.push_back(conjunct->children[side]);
    }
  }
  const auto* join = plan->as<Join>();
  if (join == nullptr) {
    if (!plan->children.empty() && !plan->is<Union>())
      add_pinned(plan->is<WithCte>() ? plan->children.back() : plan->children.front(), pinned);
    return;
  }
  const bool inner = is_inner(join->type);
  if (join->type != JoinType::RightOuter && join->type != JoinType::FullOuter)
    add_pinned(join->left, pinned);
  if (inner || join->type == JoinType::RightOuter) add_pinned(join->right, pinned);
}

void check_pinned_grouping(PlanRef query, PlanRef aggregate, Span span) {
  ExprVector pinned;
  add_pinned(query, pinned);
  for (const ExprRef key : aggregate->get<Aggregate>().grouping) {
    if (key->has(kAny<Attribute>) &&
        find_same_meaning(pinned, key, query->tree->dialect) == nullptr)
      raise(error::kScalarGrouping, span, {column_name(key, query->tree->dialect)});
  }
}

/// Grouping by a column that the correlation does not fix could give several rows.
void check_grouping(PlanRef query, PlanRef aggregate, Span span) {
  if (!aggregate->uses(kAny<AggregateCall>)) raise(error::kScalarNotAggregated, span);
  if (!query->tree->dialect.enabled(setting::kLooseScalarGrouping))
    return check_pinned_grouping(query, aggregate, span);
  ColumnSet correlated;
  for_each(query, kAny<OuterReference>, [&](PlanRef node) {
    for (const ExprRef conjunct :
         node->is<Filter>() ? operands_of(node->expressions[0], Fn::And) : ExprVector()) {
      if (conjunct->has(kAny<OuterReference>)) correlated.add(references({conjunct}));
    }
  });
  for (const ExprRef column : references(aggregate->get<Aggregate>().grouping)) {
    if (!correlated.contains(column)) raise(error::kScalarGrouping, span, {name_of(column)});
  }
}

void check_single_row(PlanRef query, Span span) {
  const Dialect& dialect = query->tree->dialect;
  if (dialect.enabled(setting::kScalarSubquerySingleJoin)) return;
  PlanRef top = row_source(query);
  if (top->is<Filter>() && top->child()->is<Aggregate>()) top = top->child();
  if (top->is<Aggregate>()) return check_grouping(query, top, span);
  if (!has_at_most_one_row(top) || !dialect.has(kSingleRowSubqueriesNeedNoAggregate))
    raise(error::kScalarNotAggregated, span);
}

void check_scalar(ExprRef expr, PlanRef plan) {
  const Subquery& subquery = expr->get<Subquery>();
  const std::size_t width = subquery.plan.value->output().size();
  if (width != 1) raise(error::kScalarWidth, expr->span, {std::to_string(width)});
  if (subquery.outer.empty()) return;
  check_single_row(subquery.plan.value, expr->span);
  if (!kAny<Filter, Project, Aggregate, ChangeRows>.any_of(plan->kind))
    raise(error::kScalarMisplaced, plan->span);
  const auto holds_it = [&](ExprRef top) {
    return find(top, kAny<Subquery>, [&](ExprRef node) {
             return same_meaning(node, expr, plan->tree->dialect);
           }) != nullptr;
  };
  const auto* aggregate = plan->as<Aggregate>();
  if (aggregate != nullptr && any_of(aggregate->grouping, holds_it) &&
      !any_of(aggregate->items, holds_it))
    raise(error::kScalarOnlyGrouped, expr->span);
}

}  // namespace

void check_subquery(ExprRef subquery, PlanRef plan) {
  const Subquery& node = subquery->get<Subquery>();
  if (node.kind == SubqueryKind::Table) return;
  if (node.kind == SubqueryKind::Scalar) {
    check_scalar(subquery, plan);
  } else if (node.kind == SubqueryKind::Lateral) {
    if (!subquery->deterministic() && !has_at_most_one_row(plan->child()))
      raise(error::kNondeterministicLateral, subquery->span);
    const ExprRef condition = plan->get<LateralJoin>().condition;
    if (condition != nullptr && !condition->deterministic())
      raise(kRandomLateralCondition, condition->span);
  } else if (!kAny<Filter, Join, ChangeRows>.any_of(plan->kind)) {
    const bool allowed = kAny<Project, Aggregate, Window>.any_of(plan->kind) &&
                         plan->tree->dialect.has(kPredicateSubqueriesInSelect);
    if (!allowed) raise(error::kPredicateSubqueryMisplaced, subquery->span);
  }
  check_correlation(node);
}

}  // namespace sqlexplain
