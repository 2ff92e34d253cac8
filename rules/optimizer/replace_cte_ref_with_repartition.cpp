#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef expanded(PlanRef root, Plans definitions) {
  return transform_up(root, kAny<CteReference, Subquery>, [&](PlanRef plan) {
    for (const PlanRef definition : plan->is<CteReference>() ? definitions : Plans()) {
      if (definition->get<CteDefinition>().id == plan->get<CteReference>().id)
        return expanded(definition->child(), definitions);
    }
    return map_subquery_plans(plan, [&](PlanRef inner) { return expanded(inner, definitions); });
  });
}

PlanRef replace_cte_ref_with_repartition(PlanRef plan, RuleContext& context) {
  const auto* with = plan->as<WithCte>();
  if (with == nullptr) return plan;
  for (const PlanRef definition : with->definitions) {
    if (!definition->get<CteDefinition>().under_subquery)
      note_gap(context, plan->span, "a CTE that is not inlined is not modelled");
  }
  return expanded(with->body, with->definitions);
}

}  // namespace

const Rule kReplaceCteRefWithRepartition{
    .name = "ReplaceCTERefWithRepartition",
    .summary =
        "Puts the plan of merged subqueries at each of its uses, for the planner to compute once.",
    .example = "SELECT (SELECT min(id) FROM range(9)), (SELECT max(id) FROM range(9))",
    .needs = kAny<WithCte>,
    .walk = Walk::Whole,
    .rewrite = replace_cte_ref_with_repartition,
};

}  // namespace sqlexplain::optimizer
