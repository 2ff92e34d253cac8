#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// How many conjuncts read nothing but this side and the right side of the semi or anti join.
std::size_t count_within(Exprs conditions, PlanRef side, PlanRef right) {
  const ColumnSet columns(concatenated(side->output(), right->output()));
  return filtered(conditions, [&](ExprRef part) { return columns.covers(part); }).size();
}

PlanRef push_left_semi_left_anti_through_join(PlanRef plan, RuleContext& context) {
  const auto* upper = plan->as<Join>();
  if (upper == nullptr || !is_semi_or_anti(upper->type) || !upper->left->is<Join>()) return plan;
  const Join& lower = upper->left->get<Join>();
  Tree& tree = context.tree;
  const ExprVector conditions = conjuncts(upper->condition);
  const std::size_t on_left = count_within(conditions, lower.left, upper->right);
  if (on_left == conditions.size() && (is_inner(lower.type) || lower.type == JoinType::LeftOuter)) {
    return tree.with(upper->left, &Join::left, tree.with(plan, &Join::left, lower.left));
  }
  if (on_left == 0 && count_within(conditions, lower.right, upper->right) == conditions.size() &&
      (is_inner(lower.type) || lower.type == JoinType::RightOuter)) {
    return tree.with(upper->left, &Join::right, tree.with(plan, &Join::left, lower.right));
  }
  return plan;
}

}  // namespace

const Rule kPushLeftSemiLeftAntiThroughJoin{
    .name = "PushLeftSemiLeftAntiThroughJoin",
    .summary = "Moves a semi or anti join to the one side of another join that it reads.",
    .example = "SELECT * FROM range(3) a JOIN range(4) b LEFT SEMI JOIN range(2) c ON a.id = c.id",
    .needs = kAny<Join>,
    .walk = Walk::Down,
    .rewrite = push_left_semi_left_anti_through_join,
};

}  // namespace sqlexplain::optimizer
