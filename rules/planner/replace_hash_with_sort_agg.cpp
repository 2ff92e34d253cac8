#include "rules/planner/planning.hpp"
#include "rules/planner/support/row_layout.hpp"

namespace sqlexplain::planner {
namespace {

PlanRef replace_hash_with_sort_agg(PlanRef plan, RuleContext& context) {
  const auto* aggregate = plan->as<PhysicalAggregate>();
  const bool in_order = aggregate != nullptr && !aggregate->keys.empty() &&
                        is_ordered_by(aggregate->child, ascending(aggregate->keys, context.tree));
  return in_order ? context.tree.with(plan, &PhysicalAggregate::method, AggregateMethod::Sort)
                  : plan;
}

}  // namespace

const Rule kReplaceHashWithSortAgg{
    .name = "ReplaceHashWithSortAgg",
    .summary = "Aggregates without a hash table where the rows come in the order of the keys.",
    .example = "SELECT id, count(*) FROM range(9) GROUP BY id",
    .needs = kAny<PhysicalAggregate>,
    .walk = Walk::Down,
    .rewrite = replace_hash_with_sort_agg,
};

}  // namespace sqlexplain::planner
