#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef combine_limits(PlanRef plan, RuleContext& context) {
  if (!plan->is<GlobalLimit>() && !plan->is<LocalLimit>()) return plan;
  const PlanRef below = plan->child();
  const auto smaller = [&](PlanRef inner) {
    return make_call(context.tree, Fn::Least, {inner->expressions[0], plan->expressions[0]});
  };
  if (below->kind == plan->kind) return context.tree.with_expressions(below, {smaller(below)});
  if (!is_whole_limit(plan) || !is_whole_limit(below->child())) return plan;
  return limited(smaller(below->child()), below->child()->child()->child());
}

}  // namespace

const Rule kCombineLimits{
    .name = "CombineLimits",
    .summary = "Merges neighbouring limits.",
    .example = "SELECT * FROM (SELECT * FROM range(9) LIMIT 5) LIMIT 3",
    .needs = kAny<GlobalLimit, LocalLimit>,
    .walk = Walk::Down,
    .rewrite = combine_limits,
};

}  // namespace sqlexplain::optimizer
