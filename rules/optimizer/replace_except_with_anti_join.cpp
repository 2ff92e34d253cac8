#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/set_operations.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef replace_except_with_anti_join(PlanRef plan, RuleContext& /*context*/) {
  const SetOperation* except = as_set_operation(plan, SetOperator::Except, false);
  return except == nullptr ? plan : as_distinct_join(*except, JoinType::LeftAnti);
}

}  // namespace

const Rule kReplaceExceptWithAntiJoin{
    .name = "ReplaceExceptWithAntiJoin",
    .summary = "Computes EXCEPT as the distinct rows of an anti join.",
    .example = "SELECT 1 AS n EXCEPT SELECT 2",
    .needs = kAny<SetOperation>,
    .walk = Walk::Down,
    .rewrite = replace_except_with_anti_join,
};

}  // namespace sqlexplain::optimizer
