#pragma once

#include "base/function_ref.hpp"
#include "catalog/shared_map.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {

/// The names that WITH clauses define, each for a `SubqueryAlias` to copy or a `CteDefinition` to
/// refer to. Inside its own definition, it is a recursive `CteReference`. A copy is cheap.
class CteScope {
 public:
  /// It hides an earlier one of that name.
  void define(std::string_view name, PlanRef plan);
  void forget(std::string_view name, const Dialect& dialect);
  /// Null if there is none.
  PlanRef find(std::string_view name, const Dialect& dialect) const;

 private:
  SharedMap<Plan> plans_;
};

/// Replaces the relations that name one of the CTEs, also in subqueries. `finish_subquery` then
/// gets the plan of each subquery.
PlanRef substitute_ctes(PlanRef plan, const CteScope& ctes,
                        FunctionRef<PlanRef(PlanRef)> finish_subquery);
PlanRef substitute_ctes(PlanRef plan, const CteScope& ctes);

/// A reference to a `CteDefinition`, which is bound if that is resolved.
PlanRef reference_to(PlanRef definition);

std::string_view cte_name(PlanRef definition);

}  // namespace sqlexplain
