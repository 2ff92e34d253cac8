#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/constants.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef eval_inline_tables(PlanRef plan, RuleContext& context) {
  const auto* table = plan->as<LocalRelation>();
  if (table == nullptr || table->deferred_rows.value.empty()) return plan;
  const auto row_of = [&](Exprs cells) { return computed_row(cells, {}, {}, context); };
  return context.tree.make(
      LocalRelation{table->output, mapped(table->deferred_rows.value, row_of)});
}

}  // namespace

const Rule kEvalInlineTables{
    .name = "EvalInlineTables",
    .summary = "Computes the rows of VALUES that depend on the clock.",
    .example = "VALUES (current_date)",
    .needs = kAny<LocalRelation>,
    .rewrite = eval_inline_tables,
};

}  // namespace sqlexplain::optimizer
