#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/pushdown.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef with_implied_filter(PlanRef side, Exprs conditions) {
  return filter_by(all_implied_for(conditions, side->output(), *side->tree), side);
}

PlanRef push_extra_predicate_through_join(PlanRef plan, RuleContext& context) {
  if (!plan->is<Join>()) return plan;
  Join join = plan->get<Join>();
  if (join.condition == nullptr ||
      (join.derived_from.value != nullptr &&
       same_meaning(join.derived_from.value, join.condition, context.dialect))) {
    return plan;
  }
  const ColumnSet left(join.left->output());
  const ColumnSet right(join.right->output());
  const ExprVector spanning = filtered(conjuncts(join.condition), [&](ExprRef part) {
    return part->deterministic() && !left.covers(part) && !right.covers(part);
  });
  if (condition_filters_left(join.type)) join.left = with_implied_filter(join.left, spanning);
  if (condition_filters_right(join.type)) join.right = with_implied_filter(join.right, spanning);
  join.derived_from = {join.condition};
  return context.tree.make(join);
}

}  // namespace

const Rule kPushExtraPredicateThroughJoin{
    .name = "PushExtraPredicateThroughJoin",
    .summary = "From an OR across both sides of a join, derives a filter for each side.",
    .example =
        "SELECT * FROM range(3) a JOIN range(4) b\n"
        "ON a.id = 1 AND b.id = 2 OR a.id = 2 AND b.id = 3",
    .needs = kAny<Join>,
    .walk = Walk::Down,
    .rewrite = push_extra_predicate_through_join,
};

}  // namespace sqlexplain::optimizer
