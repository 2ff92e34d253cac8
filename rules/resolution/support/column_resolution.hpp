#pragma once

#include "rules/resolution/support/column_scope.hpp"

namespace sqlexplain {

enum class OnError : std::uint8_t { Raise, LeaveUnresolved };

struct BindOptions {
  OnError on_error = OnError::Raise;
  /// `s.x + 1` has no `AS x` inside it, even on the releases that otherwise leave one there.
  bool trim_aliases = false;
  /// The expression is a select item, so a bare `current_date` needs an alias.
  bool is_item = false;
};

/// Binds the names in an expression that the scope has, and leaves the others.
ExprRef bind_columns(ExprRef expr, const ColumnScope& scope, BindOptions binding = {});

/// Binds names to columns of an aggregate's input, marking them as `TempResolvedColumn`.
ExprRef bind_to_aggregate_input(ExprRef expr, PlanRef aggregate);

/// Marks the columns in an expression as those of the outer query.
ExprRef as_outer_reference(ExprRef found, Tree& tree);

/// Binds the names that are still unknown to the outer query, if there is one.
ExprRef bind_outer_columns(ExprRef expr, PlanRef outer);

/// Binds the arguments of a `Generate` to its input, and then to the outer query.
PlanRef bind_generator(PlanRef plan, PlanRef outer);

inline bool waits_for_lateral_subquery(PlanRef plan) {
  return plan->is<LateralJoin>() && !plan->expressions[0]->resolved;
}

/// Resolves the expressions against `plan` or the operators below it. Returns the plan with the
/// columns that they need added to its projections.
PlanRef bind_adding_columns(ExprVector& exprs, PlanRef plan);
/// Gives a filter, sort or repartition new expressions and a child that may have more columns.
PlanRef with_wider_child(PlanRef plan, Exprs expressions, PlanRef child);

/// Replaces the unknown names that are aliases of select items by those items.
ExprRef bind_select_aliases(ExprRef expr, Exprs items, PlanRef input);

}  // namespace sqlexplain
