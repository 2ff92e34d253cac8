#include <algorithm>

#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef remove_redundant_project(PlanRef plan, RuleContext& /*context*/) {
  if (!plan->is<Project>()) return plan;
  const Exprs input = plan->child()->output();
  const bool idle =
      std::equal(input.begin(), input.end(), plan->output().begin(), plan->output().end(),
                 [](ExprRef left, ExprRef right) { return equal(left, right); });
  return idle ? plan->child() : plan;
}

}  // namespace

const Rule kRemoveRedundantProject{
    .name = "RemoveRedundantProject",
    .summary = "Drops a projection that gives exactly the columns of its input.",
    .example = "SELECT id AS id FROM range(3)",
    .needs = kAny<Project>,
    .walk = Walk::Down,
    .rewrite = remove_redundant_project,
};

}  // namespace sqlexplain::optimizer
