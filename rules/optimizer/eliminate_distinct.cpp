#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/distinct_keys.hpp"

namespace sqlexplain::optimizer {
namespace {

/// It looks at every operator, and knows that `first` and `last` ignore duplicates.
constexpr Behavior kDropsDistinctEverywhere{since(v3_3)};
/// DISTINCT over columns that are distinct already is dropped too.
constexpr Behavior kDropsDistinctOverKeys{since(v3_4)};

bool is_idle(ExprRef function, PlanRef plan, const Dialect& dialect) {
  if (has_trait(function, Trait::IgnoresDuplicates, dialect)) return true;
  if (is_call(function, Fn::First) || is_call(function, Fn::Last))
    return dialect.has(kDropsDistinctEverywhere);
  return dialect.has(kDropsDistinctOverKeys) && plan->is<Aggregate>() &&
         is_distinct_on(plan->child(), function->children);
}

PlanRef drop_distinct(PlanRef root, RuleContext& context) {
  const auto in_operator = [&](PlanRef plan) {
    return transform_expressions_down(plan, kAny<AggregateCall>, [&](ExprRef expr) {
      const auto* call = expr->as<AggregateCall>();
      const bool idle =
          call != nullptr && call->distinct && is_idle(call->function, plan, context.dialect);
      return idle ? context.tree.with(expr, &AggregateCall::distinct, false) : expr;
    });
  };
  return context.dialect.has(kDropsDistinctEverywhere)
             ? transform_down(root, kAny<AggregateCall>, in_operator)
             : in_operator(root);
}

}  // namespace

const Rule kEliminateDistinct{
    .name = "EliminateDistinct",
    .summary = "Drops DISTINCT from `max` and its kin, where it makes no difference.",
    .example = "SELECT max(DISTINCT id) FROM range(3)",
    .needs = kAny<AggregateCall>,
    .walk = Walk::Whole,
    .rewrite = drop_distinct,
};

}  // namespace sqlexplain::optimizer
