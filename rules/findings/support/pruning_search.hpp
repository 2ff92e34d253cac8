#pragma once

#include <vector>

#include "catalog/catalog.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {

/// A dynamic pruning subquery in a filter that runs outside whole-stage code generation.
struct PruningCrash {
  enum class Cause : std::uint8_t { InterpretedCall, WholeStageOff, TooManyFields };
  /// What it takes for the subquery to survive physical planning.
  enum class Proviso : std::uint8_t { None, SideIsBroadcast, PruningPays };

  /// The subquery. Its span is that of the join's equality, and its child is the key.
  ExprRef pruning = nullptr;
  /// The side of the join whose keys it collects.
  PlanRef filtering_side = nullptr;
  /// The table whose rows are filtered, and the physical operator that filters them.
  PlanRef table = nullptr;
  PlanRef filter = nullptr;
  Cause cause{};
  /// For `InterpretedCall`, the call without generated code.
  ExprRef call = nullptr;
  std::size_t fields_read = 0;
  Proviso proviso{};
};

/// A quick look at an analyzed plan. If it says no, the optimizer need not run.
bool may_crash_in_pruning(PlanRef analyzed);

/// Plans an optimized plan, and searches the result. Where sizes are not known, it plans again with
/// the sides that prune broadcast.
std::vector<PruningCrash> find_pruning_crashes(PlanRef optimized, const Catalog& catalog,
                                               FunctionRef<PlanRef(PlanRef)> planned);

}  // namespace sqlexplain
