#pragma once

#include "rules/planner/support/row_layout.hpp"

/// What a physical operator needs of its inputs.
namespace sqlexplain::planner {

struct Requirement {
  /// `Hash` means that equal keys are in one partition, however that came about.
  Spread spread = Spread::Unknown;
  ExprVector keys;
  /// The order within each partition.
  ExprVector order;
};

/// One for each child.
std::vector<Requirement> requirements_of(PlanRef plan);
bool satisfies(const Partitioning& known, const Requirement& wanted, const Dialect& dialect);
bool is_spread_as(PlanRef plan, const Requirement& wanted);
/// The exchange that hashes `input` by these keys and sends it to every executor.
PlanRef hashed_broadcast(Exprs keys, PlanRef input, bool null_aware = false);

}  // namespace sqlexplain::planner
