#pragma once

#include "dialect/planner_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/planner/rules.hpp"

/// The vocabulary of every planner rule.
namespace sqlexplain::planner {

using namespace optimizer;

/// The physical form of an operator that serves both kinds of plan.
template <class Node>
PlanRef physical(Tree& tree, const Node& node) {
  return tree.in_stage(tree.make(node), Plan::kNotCompiled);
}

inline ExprVector ascending(Exprs keys, Tree& tree) {
  return mapped(keys, [&](ExprRef key) { return tree.make(SortOrder{key}); });
}

inline int shuffle_partitions(const Dialect& dialect) {
  return static_cast<int>(dialect.number(setting::kShufflePartitions));
}

/// Whether it is a join whose two sides are partitioned by its keys.
inline bool is_shuffled_join(PlanRef plan) {
  const auto* join = plan->as<PhysicalJoin>();
  return join != nullptr &&
         (join->method == JoinMethod::SortMerge || join->method == JoinMethod::ShuffledHash);
}

/// Adaptive execution puts off code generation and reuse until each stage runs.
inline bool is_adaptive(PlanRef root) {
  return is_envelope(root->is<Write>() ? root->child() : root, EnvelopeKind::Adaptive);
}

}  // namespace sqlexplain::planner
