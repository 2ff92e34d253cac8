#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef push_down_predicate(PlanRef plan, RuleContext& context) {
  return kPushPredicateThroughNonJoin.rewrite(plan, context);
}

}  // namespace

const Rule kPushDownPredicate{
    .name = "PushDownPredicate",
    .summary = "Moves a filter below any operator but a join.",
    .example = "SELECT id FROM range(3) GROUP BY id HAVING id > 1",
    .needs = kAny<Filter>,
    .walk = Walk::Down,
    .rewrite = push_down_predicate,
};

}  // namespace sqlexplain::optimizer
