#include "rules/resolution/resolutions.hpp"
#include "tree/plans.hpp"

namespace sqlexplain {
namespace {

PlanRef remove(PlanRef plan, RuleContext& /*context*/) {
  return plan->is<UnresolvedHint>() ? plan->child() : plan;
}

}  // namespace

const Rule kRemoveAllHints{
    .name = "RemoveAllHints",
    .summary = "Drops the hints that Spark does not know.",
    .needs = kAny<UnresolvedHint>,
    .rewrite = remove,
};

}  // namespace sqlexplain
