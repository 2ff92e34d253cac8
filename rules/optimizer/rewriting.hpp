#pragma once

#include <algorithm>

#include "engine/context.hpp"
#include "functions/semantics.hpp"
#include "rules/optimizer/rules.hpp"
#include "rules/optimizer/support/predicates.hpp"
#include "tree/column_mapping.hpp"
#include "tree/columns.hpp"

/// The vocabulary of every optimizer rule.
namespace sqlexplain::optimizer {

inline constexpr Patterns kOperations = kAny<Call, Cast, AggregateCall, GetField, InSubquery>;

using ExpressionRule = ExprRef (*)(ExprRef, RuleContext&);

/// A rule's `rewrite` that shows every operation in an operator to `Rewrite`, operands first.
template <ExpressionRule Rewrite>
PlanRef expressions_up(PlanRef plan, RuleContext& context) {
  return transform_expressions_up(plan, kOperations,
                                  [&](ExprRef expr) { return Rewrite(expr, context); });
}

/// The same, operands last.
template <ExpressionRule Rewrite>
PlanRef expressions_down(PlanRef plan, RuleContext& context) {
  return transform_expressions_down(plan, kOperations,
                                    [&](ExprRef expr) { return Rewrite(expr, context); });
}

/// Runs one rule as a part of another, without a step of its own.
inline PlanRef apply_rule(const Rule& rule, PlanRef plan, RuleContext& context) {
  const auto rewrite = [&](PlanRef node) { return rule.rewrite(node, context); };
  if (rule.walk == Walk::Up) return transform_up(plan, rule.needs, rewrite);
  if (rule.walk == Walk::Down) return transform_down(plan, rule.needs, rewrite);
  return plan->has(rule.needs) ? rewritten(plan, rewrite) : plan;
}

/// Records that Spark's plan may differ from here on. A reason is kept once.
inline void note_gap(RuleContext& context, Span span, std::string reason) {
  if (any_of(context.gaps, [&](const Gap& gap) { return gap.reason == reason; })) return;
  context.gaps.push_back({span, std::move(reason)});
}

inline bool in_correlated_subquery(const RuleContext& context) {
  return context.scope.subquery != nullptr && !context.scope.subquery->children.empty();
}

inline PlanRef with_child(PlanRef plan, PlanRef child) {
  return child == plan->child() ? plan : plan->tree->with_children(plan, {child});
}

inline PlanRef project(Exprs items, PlanRef child) {
  return child->tree->make(Project{items, child});
}

/// A relation with the plan's columns and no rows.
inline PlanRef emptied(PlanRef plan) { return plan->tree->make(LocalRelation{{plan->output()}}); }

/// Whether the two lists are the same columns, in the same order.
inline bool same_columns(Exprs left, Exprs right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](ExprRef first, ExprRef second) { return id_of(first) == id_of(second); });
}

/// Whether the two lists compute the same values, in the same order.
inline bool same_meanings(Exprs left, Exprs right, const Dialect& dialect) {
  return std::equal(
      left.begin(), left.end(), right.begin(), right.end(),
      [&](ExprRef first, ExprRef second) { return same_meaning(first, second, dialect); });
}

/// The same, once the columns of `left` are replaced.
inline bool same_meanings(Exprs left, const ColumnMap& to_right, Exprs right, Tree& tree) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [&](ExprRef first, ExprRef second) {
                      return same_meaning(to_right.apply(first, tree), second, tree.dialect);
                    });
}

inline bool is_semi_or_anti(JoinType type) {
  return type == JoinType::LeftSemi || type == JoinType::LeftAnti;
}

}  // namespace sqlexplain::optimizer
