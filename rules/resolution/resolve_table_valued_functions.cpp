#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/table_functions.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve_table_valued_functions(PlanRef plan, RuleContext& context) {
  return resolve_table_function(plan, context);
}

}  // namespace

const Rule kResolveTableValuedFunctions{
    .name = "ResolveTableValuedFunctions",
    .summary = "Turns range(…) in FROM into a relation.",
    .example = "SELECT * FROM range(3)",
    .needs = kAny<TableFunction>,
    .rewrite = resolve_table_valued_functions,
};

}  // namespace sqlexplain
