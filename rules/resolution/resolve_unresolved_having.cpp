#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve_unresolved_having(PlanRef plan, RuleContext& context) {
  const auto* having = plan->as<Having>();
  if (having == nullptr || !plan->children_resolved || !having->condition->resolved) return plan;
  return context.tree.make(Filter{having->condition, having->child});
}

}  // namespace

const Rule kResolveUnresolvedHaving{
    .name = "ResolveUnresolvedHaving",
    .summary = "Turns a HAVING that no other rule took into a filter.",
    .example = "SELECT explode(array(id)) AS n FROM range(3) GROUP BY id HAVING n > 0",
    .needs = kAny<Having>,
    .rewrite = resolve_unresolved_having,
};

}  // namespace sqlexplain
