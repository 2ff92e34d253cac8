#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/constraints.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef prune_filters(PlanRef root, RuleContext& context) {
  Constraints constraints(context.tree);
  return transform_down(root, kAny<Filter>, [&](PlanRef plan) {
    const auto* filter = plan->as<Filter>();
    if (filter == nullptr) return plan;
    if (is_literal(filter->condition)) {
      return is_truth(filter->condition, true) ? filter->child : emptied(plan);
    }
    const ExprVector conditions = conjuncts(filter->condition);
    const ExprVector needed = constraints.of(filter->child).missing(conditions);
    return needed.size() == conditions.size() ? plan : filter_by(needed, filter->child);
  });
}

}  // namespace

const Rule kPruneFilters{
    .name = "PruneFilters",
    .summary =
        "Drops conditions that are known to hold, and the input of a filter that never does.",
    .example = "SELECT * FROM range(3) WHERE true",
    .needs = kAny<Filter>,
    .walk = Walk::Whole,
    .rewrite = prune_filters,
};

}  // namespace sqlexplain::optimizer
