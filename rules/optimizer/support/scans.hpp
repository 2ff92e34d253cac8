#pragma once

#include "tree/tree.hpp"

namespace sqlexplain::optimizer {

/// A table under deterministic projections and filters, which Spark plans as one read.
struct Scan {
  /// Null if the plan is not of that shape.
  PlanRef table = nullptr;
  /// Over the table's own columns.
  ExprVector items;
  ExprVector filters;
};

/// The planner also takes in nondeterministic ones, where their order is kept.
Scan as_scan(PlanRef plan, bool with_volatile = false);

/// The scan as one projection over one filter over `table`.
PlanRef rebuilt(const Scan& scan, PlanRef table);

}  // namespace sqlexplain::optimizer
