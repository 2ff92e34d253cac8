#include "rules/optimizer/support/aliases.hpp"
#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {
namespace {

/// The plan with its sort widened to this order. Null if it has none that the order starts with.
PlanRef widened(PlanRef plan, Exprs order) {
  Tree& tree = *plan->tree;
  if (const auto* sort = plan->as<Sort>()) {
    const bool is_start = !sort->global && sort->order.size() < order.size() &&
                          same_meanings(sort->order, order.take(sort->order.size()), tree.dialect);
    return is_start ? tree.with(plan, &Sort::order, order) : nullptr;
  }
  if ((!plan->is<Project>() && !plan->is<Window>()) || plan->uses(Pattern::Nondeterministic))
    return nullptr;
  const auto only_renames = [](ExprRef item) { return is_attribute(unaliased(item)); };
  const ColumnMap renamed = definitions_in(filtered(plan->expressions, only_renames), tree);
  const ExprVector below = mapped(order, [&](ExprRef key) { return renamed.apply(key, tree); });
  if (!ColumnSet(plan->child()->output()).contains_all(references(below))) return nullptr;
  const PlanRef input = widened(plan->child(), below);
  return input == nullptr ? nullptr : with_child(plan, input);
}

PlanRef push_down_local_sort(PlanRef plan, RuleContext& /*context*/) {
  if (!plan->is<Sort>() || plan->get<Sort>().global) return plan;
  const PlanRef sorted = widened(plan->child(), plan->expressions);
  return sorted != nullptr ? sorted : plan;
}

}  // namespace

const Rule kPushDownLocalSort{
    .name = "PushDownLocalSort",
    .summary = "Sorts once by all keys, where a sort below a window has only the first of them.",
    .example =
        "SELECT count(*) OVER (PARTITION BY id), rank() OVER (PARTITION BY id ORDER BY -id) FROM "
        "(SELECT id % 2 AS id FROM range(9))",
    .needs = kAny<Sort>,
    .walk = Walk::Down,
    .rewrite = push_down_local_sort,
};

}  // namespace sqlexplain::planner
