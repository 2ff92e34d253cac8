#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Floating-point keys are normalized here already.
constexpr Behavior kNormalizesKeysEarly{since(v4_2)};

PlanRef finish(PlanRef plan, RuleContext& context) {
  for (const Rule* rule :
       {&kEliminateResolvedHint, &kEliminateSubqueryAliases, &kEliminateView, &kReplaceExpressions,
        &kRewriteNonCorrelatedExists, &kPullOutGroupingExpressions,
        &kInsertMapSortInGroupingExpressions, &kGetCurrentDatabaseAndCatalog, &kEvalInlineTables}) {
    plan = apply_rule(*rule, plan, context);
    if (rule == &kReplaceExpressions && context.dialect.has(kNormalizesKeysEarly))
      plan = apply_rule(kNormalizeFloatingNumbers, plan, context);
  }
  return transform_down(plan, kAny<Subquery>, [&](PlanRef node) {
    return map_subquery_plans(node, [&](PlanRef inner) { return finish(inner, context); });
  });
}

}  // namespace

const Rule kFinishAnalysis{
    .name = "FinishAnalysis",
    .summary =
        "Removes what only analysis needed: hints, table aliases, views and functions like `nvl`.",
    .example = "SELECT nvl(id, 0) FROM range(3) a",
    .walk = Walk::Whole,
    .rewrite = finish,
};

}  // namespace sqlexplain::optimizer
