#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/dynamic_pruning.hpp"
#include "rules/optimizer/support/scans.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A pruning filter on a constant, or on a key that a filter fixes, is dropped.
constexpr Behavior kDropsPointlessPruning{since(v3_3)};

/// Whether the key has one value in all the rows that the scan gives.
bool is_fixed(ExprRef key, const Scan& scan, const Dialect& dialect) {
  return !reads_columns(key) || any_of(scan.filters, [&](ExprRef filter) {
    return is_equality(filter) && any_of(filter->children, is_foldable) &&
           find_same_meaning(filter->children, key, dialect) != nullptr;
  });
}

PlanRef without_pruning(PlanRef plan, FunctionRef<bool(ExprRef)> by_key) {
  return transform_expressions_down(plan, kAny<Subquery>, [&](ExprRef expr) {
    const bool dropped = is_dynamic_pruning(expr) && by_key(expr->children[0]);
    return dropped ? plan->tree->boolean_literal(true) : expr;
  });
}

PlanRef clean_up(PlanRef plan, RuleContext& context) {
  if (!plan->has(kAny<Subquery>)) return plan;
  const Scan scan = as_scan(plan);
  if (scan.table == nullptr || !is_prunable(scan.table->get<Relation>(), context.dialect)) {
    return map_children(without_pruning(plan, [](ExprRef /*key*/) { return true; }),
                        [&](PlanRef child) { return clean_up(child, context); });
  }
  if (!context.dialect.has(kDropsPointlessPruning)) return plan;
  return transform_down(plan, kAny<Subquery>, [&](PlanRef node) {
    return without_pruning(node, [&](ExprRef key) { return is_fixed(key, scan, context.dialect); });
  });
}

}  // namespace

const Rule kCleanupDynamicPruningFilters{
    .name = "CleanupDynamicPruningFilters",
    .summary = "Drops the pruning filters that did not get down to a table.",
    .example =
        "CREATE TABLE t (n INT, day BIGINT) USING parquet PARTITIONED BY (day);\n"
        "SELECT n FROM (SELECT * FROM t LIMIT 9) JOIN range(5) ON day = id WHERE id % 2 = 0",
    .needs = kAny<Subquery>,
    .walk = Walk::Whole,
    .rewrite = clean_up,
};

}  // namespace sqlexplain::optimizer
