#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// The same rewrite under its later name.
PlanRef optimize_csv_json_exprs(PlanRef plan, RuleContext& context) {
  return kOptimizeJsonExprs.rewrite(plan, context);
}

}  // namespace

const Rule kOptimizeCsvJsonExprs{
    .name = "OptimizeCsvJsonExprs",
    .summary = "Parses only the one field of a JSON or CSV text that is used.",
    .example = "SELECT from_json(string(id), 'a INT, b INT').a FROM range(3)",
    .needs = kAny<GetField>,
    .walk = Walk::Down,
    .rewrite = optimize_csv_json_exprs,
};

}  // namespace sqlexplain::optimizer
