#include <algorithm>

#include "dialect/behaviors.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

/// No-op projections are dropped from the bottom up, so that one pass finds them all.
constexpr Behavior kRemovesIdleOperatorsUpward{since(v3_2)};

template <class Node>
PlanRef with_names_of(Exprs columns, PlanRef plan) {
  ExprVector items;
  for (const ExprRef item : plan->get<Node>().items) {
    items.push_back(renamed(item, name_of(columns[items.size()]), *plan->tree));
  }
  return plan->tree->with(plan, &Node::items, items);
}

PlanRef without_projection(PlanRef plan) {
  const Exprs columns = plan->expressions;
  const PlanRef below = plan->child();
  if (!same_columns(columns, below->output())) return plan;
  const bool same_names =
      std::equal(columns.begin(), columns.end(), below->output().begin(),
                 [](ExprRef left, ExprRef right) { return name_of(left) == name_of(right); });
  if (same_names || !plan->tree->dialect.has(behavior::kProjectionsKeepTheirNames)) return below;
  if (below->is<Project>()) return with_names_of<Project>(columns, below);
  return below->is<Aggregate>() ? with_names_of<Aggregate>(columns, below) : plan;
}

PlanRef without_noop(PlanRef plan) {
  if (plan->is<Project>()) return without_projection(plan);
  return plan->is<Window>() && plan->get<Window>().items.empty() ? plan->child() : plan;
}

PlanRef remove_noop_operators(PlanRef plan, RuleContext& context) {
  constexpr Patterns kNeeds = kAny<Project, Window>;
  return context.dialect.has(kRemovesIdleOperatorsUpward)
             ? transform_up(plan, kNeeds, without_noop)
             : transform_down(plan, kNeeds, without_noop);
}

}  // namespace

const Rule kRemoveNoopOperators{
    .name = "RemoveNoopOperators",
    .summary = "Drops a projection or window that changes nothing.",
    .example = "SELECT id FROM range(3)",
    .needs = kAny<Project, Window>,
    .walk = Walk::Whole,
    .rewrite = remove_noop_operators,
};

}  // namespace sqlexplain::optimizer
