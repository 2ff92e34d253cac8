#include <algorithm>

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A projection with a correlated subquery is not merged into the aggregate below it.
constexpr Behavior kSubqueriesStayAboveAggregates{since(v3_2)};
/// Nor is one with a correlated IN or EXISTS.
constexpr Behavior kAllSubqueriesStayAboveAggregates{since(v3_5)};
constexpr Behavior kRenamesAcrossLimits{since(v3_0)};

bool only_renames(Exprs upper, Exprs lower) {
  return std::equal(upper.begin(), upper.end(), lower.begin(), lower.end(),
                    [](ExprRef item, ExprRef source) {
                      if (is_attribute(item))
                        return is_attribute(source) && id_of(item) == id_of(source);
                      const ExprRef value = unaliased(item);
                      return is_attribute(value) && name_of(value) == name_of(source) &&
                             metadata_of(value) == Metadata();
                    });
}

/// Merges across a limit, repartition or sample, if `items` only rename. Otherwise null:
/// `SELECT a AS b FROM (SELECT n + 1 AS a FROM t LIMIT 5)`.
PlanRef renamed_below(Exprs items, PlanRef plan) {
  const bool both_limits = plan->is<GlobalLimit>() && plan->child()->is<LocalLimit>();
  if (!both_limits && !kAny<LocalLimit, Repartition, Sample>.any_of(plan->kind)) return nullptr;
  const PlanRef below = plan->child();
  if (both_limits) {
    const PlanRef inner = renamed_below(items, below);
    return inner == nullptr ? nullptr : with_child(plan, inner);
  }
  if (!below->is<Project>() || !only_renames(items, below->expressions)) return nullptr;
  return with_child(plan,
                    project(merged_items(items, below->expressions, *plan->tree), below->child()));
}

template <class Node>
PlanRef merged_into(PlanRef plan, Tree& tree) {
  const Exprs lower = plan->child()->get<Node>().items;
  if (!can_merge(plan->expressions, lower, tree)) return plan;
  return tree.with(plan->child(), &Node::items, merged_items(plan->expressions, lower, tree));
}

PlanRef collapse_project(PlanRef plan, RuleContext& context) {
  if (!plan->is<Project>()) return plan;
  if (plan->child()->is<Project>()) return merged_into<Project>(plan, context.tree);
  if (plan->child()->is<Aggregate>()) {
    const bool stays =
        context.dialect.has(kSubqueriesStayAboveAggregates) &&
        any_of(plan->expressions, context.dialect.has(kAllSubqueriesStayAboveAggregates)
                                      ? has_correlated_subquery
                                      : has_correlated_scalar_subquery);
    return stays ? plan : merged_into<Aggregate>(plan, context.tree);
  }
  if (!context.dialect.has(kRenamesAcrossLimits)) return plan;
  const PlanRef merged = renamed_below(plan->expressions, plan->child());
  return merged != nullptr ? merged : plan;
}

}  // namespace

const Rule kCollapseProject{
    .name = "CollapseProject",
    .summary = "Merges a projection into the projection or aggregate below it.",
    .example = "SELECT n * 2 FROM (SELECT id + 1 AS n FROM range(3))",
    .needs = kAny<Project>,
    .rewrite = collapse_project,
};

}  // namespace sqlexplain::optimizer
