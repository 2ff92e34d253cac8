#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/cte_scope.hpp"

namespace sqlexplain {
namespace {

PlanRef cte_substitution_eager(PlanRef plan, RuleContext& context) {
  const auto* with = plan->as<With>();
  if (with == nullptr) return plan;
  CteScope ctes;
  for (const PlanRef definition : with->definitions.value) {
    const PlanRef analyzed = context.run(substitute_ctes(definition, ctes));
    if (ctes.find(cte_name(definition), context.dialect) == nullptr)
      ctes.define(cte_name(definition), analyzed);
  }
  return substitute_ctes(with->child, ctes);
}

}  // namespace

const Rule kCteSubstitutionEager{
    .name = "CTESubstitution",
    .summary = "Analyzes each CTE, and copies the result to every place that names it.",
    .example = "WITH t AS (SELECT 1) SELECT * FROM t",
    .needs = kAny<With>,
    .rewrite = cte_substitution_eager,
};

}  // namespace sqlexplain
