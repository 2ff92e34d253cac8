#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef replace_distinct_with_aggregate(PlanRef plan, RuleContext& context) {
  if (!plan->is<Distinct>()) return plan;
  return context.tree.make(Aggregate{plan->output(), plan->output(), plan->child()});
}

}  // namespace

const Rule kReplaceDistinctWithAggregate{
    .name = "ReplaceDistinctWithAggregate",
    .summary = "Computes DISTINCT by grouping on every column.",
    .example = "SELECT DISTINCT id FROM range(3)",
    .needs = kAny<Distinct>,
    .walk = Walk::Down,
    .rewrite = replace_distinct_with_aggregate,
};

}  // namespace sqlexplain::optimizer
