#include "catalog/providers.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/delta_casts.hpp"
#include "rules/resolution/support/row_changes.hpp"

namespace sqlexplain {
namespace {

PlanRef preprocess_table_update(PlanRef plan, RuleContext& context) {
  if (format_to_align(plan) != &provider::kDelta || plan->get<ChangeRows>().merges()) return plan;
  const ChangeRows& change = plan->get<ChangeRows>();
  refuse_nondeterministic(plan);
  for_each_condition(
      change, [&](ExprRef condition) { refuse_in_condition(condition, kAny<Subquery>, change); });
  return aligned(plan, {.schema = declared_schema(change.target->output(), context.tree),
                        .path_of = [&](ExprRef key) { return target_path(key, change); },
                        .convert =
                            [&](ExprRef value, const Field& field) {
                              return delta_updated(value, field, false, context.tree);
                            },
                        .may_omit = [](const Field& /*column*/) { return true; }});
}

}  // namespace

const Rule kPreprocessTableUpdate{
    .name = "PreprocessTableUpdate",
    .summary = "Checks an UPDATE or DELETE on a Delta table, and casts the values of its SET.",
    .example =
        "CREATE TABLE t (day DATE) USING delta;\n"
        "UPDATE t SET day = '2024-02-03'",
    .needs = kAny<ChangeRows>,
    .rewrite = preprocess_table_update,
};

}  // namespace sqlexplain
