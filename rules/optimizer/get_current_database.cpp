#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef get_current_database(PlanRef plan, RuleContext& context) {
  return kGetCurrentDatabaseAndCatalog.rewrite(plan, context);
}

}  // namespace

const Rule kGetCurrentDatabase{
    .name = "GetCurrentDatabase",
    .summary = "Puts in the name of the current database.",
    .example = "SELECT current_database()",
    .needs = kAny<Call>,
    .walk = Walk::Down,
    .rewrite = get_current_database,
};

}  // namespace sqlexplain::optimizer
