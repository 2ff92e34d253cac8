#pragma once

#include "engine/rule.hpp"

namespace sqlexplain {

class Catalog;
class Observer;
class SettledBit;

/// Where a plan stands: inside which view, and under which outer query.
struct Scope {
  const Catalog* catalog = nullptr;
  /// Where unqualified table names are looked up.
  std::string_view database;
  /// The operator that holds the subquery being analyzed, or null.
  PlanRef outer = nullptr;
  int view_depth = 0;
  /// The `Subquery` whose plan is being optimized, or null.
  ExprRef subquery = nullptr;
  /// The plan is the body of a function that is written in SQL.
  bool in_function = false;
};

/// A place where the optimizer or the planner could not follow Spark, so that the real plan may
/// differ.
struct Gap {
  Span span;
  std::string reason;
};

/// Runs a pipeline over one statement, and is what its rules see.
class RuleContext {
 public:
  /// `watcher` may be null.
  RuleContext(Tree& nodes, const Catalog& catalog, const Pipeline& rules, Observer* watcher);

  /// Runs every batch. A rule calls it for a subquery or a view, whose steps are then nested.
  PlanRef run(PlanRef plan);
  /// Runs every batch, and then the pipeline's checks.
  PlanRef run_and_check(PlanRef plan);

  /// The statement's plan after the last rule that finished, for when a later one raises.
  PlanRef latest_plan() const { return latest_; }

  /// The plan that a table or view got when the statement first named it, or null. Its columns have
  /// the same ids at each use until a rule renews them.
  PlanRef& known_relation(const Table* table);

  Tree& tree;
  const Dialect& dialect;
  Scope scope;
  Observer* observer;
  std::vector<Gap> gaps;
  /// The places where the size of a table decided between two plans.
  std::vector<Gap> size_decisions;
  /// The columns of each aggregate function's buffer. A function that is planned twice keeps them.
  std::vector<std::pair<ExprRef, Exprs>> buffers;
  /// A view that was created under another ANSI mode is run through another one.
  const Pipeline* pipeline;

 private:
  PlanRef run_batch(const Batch& batch, std::size_t first_slot, PlanRef plan);
  PlanRef run_stage(const Stage& stage, SettledBit settled, PlanRef plan);

  int depth_ = -1;
  PlanRef latest_ = nullptr;
  std::vector<std::pair<const Table*, PlanRef>> relations_;
};

}  // namespace sqlexplain
