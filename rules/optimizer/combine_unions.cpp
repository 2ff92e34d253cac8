#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/optimizer/support/set_operations.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A union under projections is flattened too, by moving them into its inputs.
constexpr Behavior kFlattensThroughProjections{since(v3_3)};

PlanRef as_union(PlanRef plan, bool under_distinct) {
  if (under_distinct && plan->is<Distinct>()) plan = plan->child();
  return plan->is<Union>() ? plan : nullptr;
}

/// What an input can be replaced by. Empty if it stays as it is.
std::vector<PlanRef> parts_of(PlanRef plan, bool under_distinct) {
  if (const PlanRef inner = as_union(plan, under_distinct)) return inner->children.to_vector();
  Tree& tree = *plan->tree;
  if (!plan->is<Project>() || !tree.dialect.has(kFlattensThroughProjections)) return {};
  const PlanRef below = plan->child();
  if (below->is<Project>() && can_merge(plan->expressions, below->expressions, tree) &&
      !any_of(concatenated(plan->expressions, below->expressions), has_correlated_subquery))
    return {project(merged_items(plan->expressions, below->expressions, tree), below->child())};
  const PlanRef inner = as_union(below, under_distinct);
  if (inner == nullptr || !can_enter_union(plan)) return {};
  return projected_inputs(plan->expressions, inner);
}

void collect_inputs(PlanRef plan, bool under_distinct, std::vector<PlanRef>& inputs) {
  const std::vector<PlanRef> parts = parts_of(plan, under_distinct);
  if (parts.empty()) inputs.push_back(plan);
  for (const PlanRef part : parts) collect_inputs(part, under_distinct, inputs);
}

PlanRef flattened(PlanRef plan, bool under_distinct) {
  std::vector<PlanRef> inputs;
  collect_inputs(plan, under_distinct, inputs);
  return Plans(inputs) == plan->children ? plan : plan->tree->make(Union{inputs});
}

PlanRef combine_unions(PlanRef plan, RuleContext& /*context*/) {
  if (plan->is<Union>()) return flattened(plan, false);
  if (!plan->is<Distinct>() || !plan->child()->is<Union>()) return plan;
  return with_child(plan, flattened(plan->child(), true));
}

}  // namespace

const Rule kCombineUnions{
    .name = "CombineUnions",
    .summary = "Flattens nested unions into one.",
    .example = "SELECT 1 AS n UNION SELECT 2 AS n UNION SELECT 3",
    .needs = kAny<Union>,
    .walk = Walk::Down,
    .rewrite = combine_unions,
};

}  // namespace sqlexplain::optimizer
