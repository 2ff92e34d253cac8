#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef push_down_predicates(PlanRef plan, RuleContext& context) {
  const PlanRef below = plan->is<Filter>() ? plan->child() : plan;
  const Rule& rule = below->is<Join>()     ? kPushPredicateThroughJoin
                     : below->is<Filter>() ? kCombineFilters
                                           : kPushPredicateThroughNonJoin;
  return rule.rewrite(plan, context);
}

}  // namespace

const Rule kPushDownPredicates{
    .name = "PushDownPredicates",
    .summary = "Moves each condition as close to the tables as it can go.",
    .example = "SELECT * FROM (SELECT id + 1 AS n FROM range(3)) WHERE n > 1",
    .needs = kAny<Filter, Join>,
    .walk = Walk::Down,
    .rewrite = push_down_predicates,
};

}  // namespace sqlexplain::optimizer
