#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/floating_keys.hpp"
#include "rules/optimizer/support/join_keys.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef normalize_join(PlanRef plan, Tree& tree) {
  const JoinConditions parts = split_condition(plan->get<Join>());
  const ExprVector left = hashed_keys(parts, true);
  if (!any_of(left, needs_normalizing)) return plan;
  ExprVector conditions;
  for (const ExprRef right : hashed_keys(parts, false)) {
    const ExprRef key = left[conditions.size()];
    const ScopedValue at(tree.origin, key->span);
    conditions.push_back(
        make_call(tree, Fn::Equal, {normalized(key, tree), normalized(right, tree)}));
  }
  if (!parts.others.empty()) conditions.push_back(conjunction(tree, parts.others));
  return tree.with(plan, &Join::condition, conjunction(tree, conditions));
}

PlanRef normalize(PlanRef plan, RuleContext& context) {
  Tree& tree = context.tree;
  if (plan->is<Join>()) return normalize_join(plan, tree);
  if (!plan->is<Window>()) return plan;
  return tree.with(
      plan, &Window::partition,
      mapped(plan->get<Window>().partition, [&](ExprRef key) { return normalized(key, tree); }));
}

}  // namespace

const Rule kNormalizeFloatingNumbers{
    .name = "NormalizeFloatingNumbers",
    .summary = "Makes -0.0 and 0.0, and every NaN, one value in the keys of joins and windows.",
    .example = "SELECT count(*) OVER (PARTITION BY id / 2) FROM range(3)",
    .needs = kAny<Join, Window>,
    .walk = Walk::Down,
    .rewrite = normalize,
};

}  // namespace sqlexplain::optimizer
