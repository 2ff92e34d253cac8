#pragma once

#include "dialect/behaviors.hpp"
#include "tree/tree.hpp"

namespace sqlexplain::optimizer {

inline bool is_dynamic_pruning(ExprRef expr) {
  return expr->is<Subquery>() && expr->get<Subquery>().kind == SubqueryKind::DynamicPruning;
}

inline bool is_pruning_filter(PlanRef plan) {
  return plan->is<Filter>() && is_dynamic_pruning(plan->expressions[0]);
}

/// Whether Spark prunes the partitions of this table while the query runs.
inline bool is_prunable(const Relation& table, const Dialect& dialect) {
  return !table.provider->is_hive() || dialect.has(behavior::kPrunesHiveTables);
}

}  // namespace sqlexplain::optimizer
