#pragma once

#include "tree/physical_plans.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {

/// A scan in a physical plan, and the filter that gets its rows.
struct FilteredScan {
  PlanRef scan = nullptr;
  /// Null if there is none.
  PlanRef filter = nullptr;

  const Relation& table() const { return scan->get<TableScan>().table.value->get<Relation>(); }
};

/// Visits the operators of a physical plan and of its subqueries, but not of those that prune,
/// which only repeat a side of a join.
void for_each_running(PlanRef root, FunctionRef<void(PlanRef)> visit);

std::vector<FilteredScan> scans_in(PlanRef root);

/// Such as "the side that reads days", for a logical or a physical plan.
std::string side_name(PlanRef side);

}  // namespace sqlexplain
