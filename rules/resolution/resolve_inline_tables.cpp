#include "eval/inline_table.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve_inline_tables(PlanRef plan, RuleContext& /*context*/) {
  return plan->is<InlineTable>() && all_of(plan->expressions, is_resolved)
             ? evaluate_inline_table(plan)
             : plan;
}

}  // namespace

const Rule kResolveInlineTables{
    .name = "ResolveInlineTables",
    .summary = "Computes a VALUES list, with one type for each column.",
    .example = "VALUES (1), (abs(-2.5))",
    .needs = kAny<InlineTable>,
    .rewrite = resolve_inline_tables,
};

}  // namespace sqlexplain
