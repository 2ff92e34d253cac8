#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A hint at the top of a subquery goes to the join that the subquery becomes.
constexpr Behavior kSubqueriesKeepHints{since(v3_4)};

/// Removes the hints on one side of a join. The outermost one that names a strategy wins.
PlanRef take_hints(PlanRef plan, JoinStrategy& strategy) {
  if (!plan->has(kAny<ResolvedHint>)) return plan;
  if (const auto* hint = plan->as<ResolvedHint>()) {
    if (strategy == JoinStrategy::None) strategy = hint->strategy;
    return take_hints(hint->child, strategy);
  }
  if (const auto* operation = plan->as<SetOperation>()) {
    return plan->tree->with(plan, &SetOperation::left, take_hints(operation->left, strategy));
  }
  return plan->children.size() == 1 ? with_child(plan, take_hints(plan->child(), strategy)) : plan;
}

PlanRef move_into_join(PlanRef plan) {
  if (!plan->is<Join>()) return plan;
  Join join = plan->get<Join>();
  join.left = take_hints(join.left, join.hint.left);
  join.right = take_hints(join.right, join.hint.right);
  return plan->tree->make(join);
}

PlanRef move_into_subqueries(PlanRef plan) {
  return transform_expressions_down(plan, kAny<Subquery>, [&](ExprRef expr) {
    if (!expr->is<Subquery>() || !expr->get<Subquery>().plan.value->has(kAny<ResolvedHint>))
      return expr;
    Subquery subquery = expr->get<Subquery>();
    subquery.plan = {take_hints(subquery.plan.value, subquery.facts.hint)};
    return plan->tree->make(subquery);
  });
}

PlanRef eliminate_resolved_hint(PlanRef plan, RuleContext& context) {
  plan = transform_up(plan, kAny<ResolvedHint>, move_into_join);
  if (context.dialect.has(kSubqueriesKeepHints))
    plan = transform_up(plan, kAny<Subquery>, move_into_subqueries);
  return transform_up(plan, kAny<ResolvedHint>,
                      [](PlanRef node) { return node->is<ResolvedHint>() ? node->child() : node; });
}

}  // namespace

const Rule kEliminateResolvedHint{
    .name = "EliminateResolvedHint",
    .summary = "Moves each join hint into the join above it.",
    .example = "SELECT /*+ BROADCAST(b) */ * FROM range(3) a, range(2) b",
    .needs = kAny<ResolvedHint, Subquery>,
    .walk = Walk::Whole,
    .rewrite = eliminate_resolved_hint,
};

}  // namespace sqlexplain::optimizer
