#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/optimizer/support/correlation.hpp"
#include "rules/resolution/support/subqueries.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Costly items are inlined too, and so is a generator without FROM.
constexpr Behavior kInlinesEverything{since(v3_4)};

PlanRef collapsed(PlanRef plan, RuleContext& context) {
  if (!context.dialect.has(kInlinesEverything)) return apply_rule(kCollapseProject, plan, context);
  while (plan->is<Project>() && plan->child()->is<Project>() &&
         !plan->child()->uses(Pattern::Nondeterministic))
    plan = project(merged_items(plan->expressions, plan->child()->expressions, context.tree),
                   plan->child()->child());
  return plan;
}

/// A subquery without FROM, as operators over `outer`. Null for any other.
PlanRef inlined(ExprRef expr, PlanRef outer, RuleContext& context) {
  const Subquery& subquery = expr->get<Subquery>();
  if (!subquery.plan.value->has(kAny<OneRow>) || !subquery.conditions.empty()) return nullptr;
  Tree& tree = context.tree;
  const auto over_outer = [&](PlanRef plan) {
    return mapped(plan->expressions,
                  [&](ExprRef item) { return without_outer_references(item, tree); });
  };
  const PlanRef plan = collapsed(subquery.plan.value, context);
  const PlanRef source = plan->is<Project>() ? plan->child() : plan;
  const bool generates = source->is<Generate>() && source->child()->is<OneRow>() &&
                         subquery.kind == SubqueryKind::Lateral &&
                         context.dialect.has(kInlinesEverything);
  if ((!generates && (source == plan || !source->is<OneRow>())) ||
      any_of(concatenated(plan->expressions, source->expressions), has_correlated_subquery))
    return nullptr;
  const PlanRef input =
      generates ? tree.with_expressions(with_child(source, outer), over_outer(source)) : outer;
  return source == plan ? input : project(concatenated(outer->output(), over_outer(plan)), input);
}

PlanRef inline_subqueries(PlanRef plan, RuleContext& context) {
  plan = map_subquery_plans(plan, [&](PlanRef inner) {
    return apply_rule(kOptimizeOneRowRelationSubquery, inner, context);
  });
  if (const auto* join = plan->as<LateralJoin>(); join != nullptr && join->condition == nullptr) {
    if (const PlanRef result = inlined(join->right, join->left, context)) return result;
  }
  return transform_expressions_up(plan, kAny<Subquery>, [&](ExprRef expr) {
    if (!expr->is<Subquery>() || expr->get<Subquery>().kind != SubqueryKind::Scalar) return expr;
    const PlanRef result = inlined(expr, context.tree.make(OneRow{}), context);
    return result != nullptr ? result->expressions[0] : expr;
  });
}

}  // namespace

const Rule kOptimizeOneRowRelationSubquery{
    .name = "OptimizeOneRowRelationSubquery",
    .summary = "Replaces a subquery without FROM by its select list.",
    .example = "SELECT (SELECT 1)",
    .needs = kAny<Subquery>,
    .rewrite = inline_subqueries,
};

}  // namespace sqlexplain::optimizer
