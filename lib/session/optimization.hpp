#pragma once

#include <optional>
#include <vector>

#include "diagnostics/error.hpp"
#include "engine/context.hpp"

namespace sqlexplain {

class Analysis;

/// What the optimizer made of an analyzed plan, or the planner of an optimized one.
struct Optimization {
  /// Null if there is an error.
  PlanRef plan = nullptr;
  /// Why Spark's plan may differ. The plan is complete if there are none.
  std::vector<Gap> gaps;
  /// Spark fails while it optimizes, or something is not modelled.
  std::optional<SqlError> error;
  /// Where the given size of a table decided.
  std::vector<Gap> size_decisions;

  bool spark_fails() const { return error && error->kind->nature == ErrorNature::Rejected; }
};

/// Runs the release's optimizer. `observer` may be null.
Optimization optimized(const Analysis& analysis, Observer* observer);
/// Runs its planner on what the optimizer gave. The optimizer's gaps are the physical plan's too.
Optimization planned(const Analysis& analysis, const Optimization& logical, Observer* observer);

/// The same without adaptive execution, and so with the stages that will run. It raises errors.
PlanRef planned_as_it_runs(const Analysis& analysis, PlanRef logical);

}  // namespace sqlexplain
