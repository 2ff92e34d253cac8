#include "rules/resolution/resolutions.hpp"
#include "tree/plans.hpp"

namespace sqlexplain {
namespace {

PlanRef remove_all_hints(PlanRef plan, RuleContext& /*context*/) {
  return plan->is<UnresolvedHint>() ? plan->child() : plan;
}

}  // namespace

const Rule kRemoveAllHints{
    .name = "RemoveAllHints",
    .summary = "Drops the hints that Spark does not know.",
    .example = "SELECT /*+ NO_SUCH_HINT */ 1",
    .needs = kAny<UnresolvedHint>,
    .rewrite = remove_all_hints,
};

}  // namespace sqlexplain
