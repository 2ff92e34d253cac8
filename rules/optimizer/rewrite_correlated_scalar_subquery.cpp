#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/constants.hpp"
#include "rules/optimizer/support/correlation.hpp"
#include "rules/optimizer/support/domain_joins.hpp"
#include "rules/optimizer/support/same_result.hpp"

namespace sqlexplain::optimizer {
namespace {

constexpr Behavior kJoinedValueIsNullable{since(v3_4)};

/// The row that a subquery gives where no inner row matches. Empty if it gives none.
ExprVector row_without_matches(PlanRef plan, RuleContext& context) {
  Tree& tree = context.tree;
  if (const auto* aggregate = plan->as<Aggregate>()) {
    return mapped(aggregate->items, [&](ExprRef item) {
      const ExprRef value = value_for_no_rows(item, context);
      return value != nullptr ? value : tree.null_literal(item->type);
    });
  }
  if (!plan->is<Project>() && !plan->is<Filter>()) return {};
  const ExprVector below = row_without_matches(plan->child(), context);
  if (below.empty()) return below;
  const ColumnMap bindings(plan->child()->output(), below);
  const ExprVector values = mapped(plan->expressions, [&](ExprRef expr) {
    const ExprRef value = bindings.apply(unaliased(expr), tree);
    return value->foldable ? folded(value, context) : value;
  });
  if (plan->is<Project>()) return values;
  if (is_literal(values[0])) return is_truth(values[0], true) ? below : ExprVector();
  return mapped(below, [&](ExprRef value) {
    return make_call(tree, Fn::If, {values[0], value, tree.null_literal(value->type)});
  });
}

/// Takes HAVING out from under the projections at the top, which then pass its columns on.
PlanRef without_having(PlanRef plan, ExprRef& having) {
  if (plan->is<Filter>() && plan->child()->is<Aggregate>()) {
    having = plan->expressions[0];
    return plan->child();
  }
  if (!plan->is<Project>()) return plan;
  const PlanRef below = without_having(plan->child(), having);
  if (having == nullptr) return plan;
  return project(concatenated(plan->expressions, first_of<Aggregate>(below)->output()), below);
}

/// `input` with the subquery's value as one more column, and that column.
std::pair<PlanRef, ExprRef> joined_with(PlanRef input, const Subquery& subquery,
                                        RuleContext& context) {
  Tree& tree = context.tree;
  PlanRef query = with_domains_joined(subquery, input);
  ExprRef value = query->output()[0];
  if (ColumnSet(input->output()).contains(value)) return {input, value};
  const ExprVector fallback =
      subquery.facts.counts_no_rows ? row_without_matches(query, context) : ExprVector();
  // A count is 0 where nothing matches, but the outer join would make it NULL.
  if (!fallback.empty() && !is_null_literal(fallback[0])) {
    ExprRef having = nullptr;
    query = without_having(query, having);
    const auto [marker, unmatched] = match_marker(tree);
    query = project(concatenated(query->output(), ExprVector{marker}), query);
    value =
        tree.alias(having == nullptr ? make_call(tree, Fn::If, {unmatched, fallback[0], value})
                                     : make_call(tree, Fn::CaseWhen,
                                                 {unmatched, fallback[0], negation(tree, having),
                                                  tree.null_literal(value->type), value}),
                   name_of(value));
  }
  const PlanRef join = tree.make(
      Join{.left = input,
           .right = query,
           .type = subquery.facts.needs_single_join ? JoinType::LeftSingle : JoinType::LeftOuter,
           .condition = conjunction(tree, subquery.conditions),
           .hint = {.right = subquery.facts.hint}});
  const ExprRef column = to_column(value, tree);
  return {project(concatenated(input->output(), ExprVector{value}), join),
          value == column && tree.dialect.has(kJoinedValueIsNullable)
              ? with_nullability(column, true, tree)
              : column};
}

bool same_subquery(const Subquery& left, const Subquery& right, Tree& tree) {
  if (!same_result(left.plan.value, right.plan.value)) return false;
  const ColumnMap to_left(right.plan.value->output(), left.plan.value->output());
  return same_meanings(right.conditions, to_left, left.conditions, tree);
}

PlanRef rewrite_correlated_scalar_subquery(PlanRef plan, RuleContext& context) {
  if (!kAny<Project, Filter, Aggregate>.any_of(plan->kind) ||
      !any_of(plan->expressions, has_correlated_scalar_subquery)) {
    return plan;
  }
  Tree& tree = context.tree;
  PlanRef input = plan->child();
  Renamings joined;
  const auto join = [&](ExprRef expr) {
    if (!expr->is<Subquery>() || !has_correlated_scalar_subquery(expr)) return expr;
    const auto [wider, column] = joined_with(input, expr->get<Subquery>(), context);
    input = wider;
    joined.push_back({expr, column});
    return joined.back().to;
  };
  // A subquery in GROUP BY is there again in the select list.
  const auto reuse = [&](ExprRef expr) {
    for (const auto& [subquery, column] : joined) {
      if (expr->is<Subquery>() &&
          same_subquery(subquery->get<Subquery>(), expr->get<Subquery>(), tree))
        return column;
    }
    return join(expr);
  };
  const auto replaced = [&](Exprs exprs, ExprRewrite replace) {
    return mapped(
        exprs, [&](ExprRef expr) { return transform_down(expr, tree, kAny<Subquery>, replace); });
  };
  if (const auto* aggregate = plan->as<Aggregate>()) {
    const ExprVector items = replaced(aggregate->items, join);
    const ExprVector grouping = replaced(aggregate->grouping, reuse);
    return tree.make(Aggregate{grouping, items, input});
  }
  const ExprVector expressions = replaced(plan->expressions, join);
  return plan->is<Filter>() ? project(plan->output(), filter_by(expressions, input))
                            : project(expressions, input);
}

}  // namespace

const Rule kRewriteCorrelatedScalarSubquery{
    .name = "RewriteCorrelatedScalarSubquery",
    .summary = "Turns a correlated scalar subquery into a left outer join.",
    .example = "SELECT (SELECT max(id) FROM range(2) WHERE id = a.id) FROM range(3) a",
    .needs = kAny<Subquery>,
    .rewrite = rewrite_correlated_scalar_subquery,
};

}  // namespace sqlexplain::optimizer
