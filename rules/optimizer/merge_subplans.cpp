#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef merge_subplans(PlanRef plan, RuleContext& context) {
  return kMergeScalarSubqueries.rewrite(plan, context);
}

}  // namespace

const Rule kMergeSubplans{
    .name = "MergeSubplans",
    .summary = "Computes scalar subqueries over the same rows in one plan.",
    .example = "SELECT (SELECT min(id) FROM range(9)), (SELECT max(id) FROM range(9))",
    .needs = kAny<Subquery>,
    .walk = Walk::Whole,
    .rewrite = merge_subplans,
};

}  // namespace sqlexplain::optimizer
