#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/set_operations.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef replace_intersect_with_semi_join(PlanRef plan, RuleContext& /*context*/) {
  const SetOperation* intersect = as_set_operation(plan, SetOperator::Intersect, false);
  return intersect == nullptr ? plan : as_distinct_join(*intersect, JoinType::LeftSemi);
}

}  // namespace

const Rule kReplaceIntersectWithSemiJoin{
    .name = "ReplaceIntersectWithSemiJoin",
    .summary = "Computes INTERSECT as the distinct rows of a semi join.",
    .example = "SELECT 1 AS n INTERSECT SELECT 2",
    .needs = kAny<SetOperation>,
    .walk = Walk::Down,
    .rewrite = replace_intersect_with_semi_join,
};

}  // namespace sqlexplain::optimizer
