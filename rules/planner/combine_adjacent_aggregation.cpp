#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {
namespace {

bool all_in(const PhysicalAggregate& aggregate, AggregateMode mode) {
  return all_of(aggregate.modes, [&](AggregateMode own) { return own == mode; });
}

PlanRef combine_adjacent_aggregation(PlanRef plan, RuleContext& context) {
  const auto* second = plan->as<PhysicalAggregate>();
  const auto* first = second == nullptr ? nullptr : second->child->as<PhysicalAggregate>();
  if (first == nullptr || !second->needs_whole_groups || first->needs_whole_groups ||
      first->method != second->method || !all_in(*first, AggregateMode::Partial) ||
      !all_in(*second, AggregateMode::Final) || !all_of(first->keys, is_attribute) ||
      !same_columns(first->keys, second->keys))
    return plan;
  return context.tree.make(PhysicalAggregate{second->method, first->keys, first->functions,
                                             second->modes, second->items, true, first->child});
}

}  // namespace

const Rule kCombineAdjacentAggregation{
    .name = "CombineAdjacentAggregation",
    .summary = "Aggregates in one phase where no shuffle lies between the two.",
    .example = "SELECT id, count(*) FROM range(0, 9, 1, 1) GROUP BY id",
    .needs = kAny<PhysicalAggregate>,
    .walk = Walk::Down,
    .rewrite = combine_adjacent_aggregation,
};

}  // namespace sqlexplain::planner
