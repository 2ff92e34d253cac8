#pragma once

#include "engine/rule.hpp"

namespace sqlexplain {

/// One run of one rule.
struct RuleRun {
  Phase phase{};
  std::string_view batch;
  std::string_view rule;
  /// The pass of the batch, from 1.
  int pass = 1;
  /// How many views and subqueries are being analyzed.
  int depth = 0;
  PlanRef before = nullptr;
  /// The same pointer if the rule changed nothing.
  PlanRef after = nullptr;
};

/// Watches the executor. A rule that analyzes a subquery ends after the runs inside it.
class Observer {
 public:
  virtual ~Observer() = default;

  /// If not, it hears only of changes, and the executor skips what it can.
  virtual bool wants_everything() const { return false; }

  virtual void rule_ran(const RuleRun& run) = 0;
  /// A member of a combined coercion rule ran on an expression. Its `rule_ran` follows.
  virtual void coercion_ran(std::string_view rule, ExprRef before, ExprRef after) = 0;
};

}  // namespace sqlexplain
