#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {
namespace {

constexpr Behavior kUnionsPassBatches{since(v3_3)};

bool gives_batches(PlanRef plan) {
  if (plan->is<Union>())
    return plan->tree->dialect.has(kUnionsPassBatches) && all_of(plan->children, gives_batches);
  return plan->is<TableScan>() && plan->get<TableScan>().batched;
}

PlanRef as_rows(PlanRef plan) {
  if (gives_batches(plan))
    return physical(*plan->tree, Envelope{EnvelopeKind::ColumnarToRow, plan});
  return plan->has(kAny<TableScan>) ? map_children(plan, as_rows) : plan;
}

PlanRef apply_columnar_rules_and_insert_transitions(PlanRef root, RuleContext& /*context*/) {
  return is_adaptive(root) ? root : as_rows(root);
}

}  // namespace

const Rule kApplyColumnarRulesAndInsertTransitions{
    .name = "ApplyColumnarRulesAndInsertTransitions",
    .summary = "Turns the batches of columns that Parquet and ORC give into rows.",
    .example =
        "CREATE TABLE t (n INT, day BIGINT) USING parquet PARTITIONED BY (day);\n"
        "SELECT * FROM t",
    .needs = kAny<TableScan>,
    .walk = Walk::Whole,
    .rewrite = apply_columnar_rules_and_insert_transitions,
};

}  // namespace sqlexplain::planner
