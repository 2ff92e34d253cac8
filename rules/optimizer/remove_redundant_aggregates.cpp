#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef remove(PlanRef plan, RuleContext& context) {
  const auto* upper = plan->as<Aggregate>();
  if (upper == nullptr || !upper->child->is<Aggregate>() || plan->uses(kAny<AggregateCall>))
    return plan;
  const Aggregate& lower = upper->child->get<Aggregate>();
  const ColumnSet plain(filtered(
      lower.items, [](ExprRef item) { return item->deterministic() && !has_aggregate(item); }));
  if (!plain.contains_all(references(plan->expressions))) return plan;
  Tree& tree = context.tree;
  const ColumnMap definitions = definitions_in(lower.items, tree);
  return tree.make(
      Aggregate{mapped(upper->grouping, [&](ExprRef key) { return definitions.apply(key, tree); }),
                merged_items(upper->items, lower.items, tree), lower.child});
}

}  // namespace

const Rule kRemoveRedundantAggregates{
    .name = "RemoveRedundantAggregates",
    .summary = "Drops an aggregate below another that only groups by its keys again.",
    .needs = kAny<Aggregate>,
    .rewrite = remove,
};

}  // namespace sqlexplain::optimizer
