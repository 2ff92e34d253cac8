#pragma once

#include <optional>

#include "tree/column_mapping.hpp"
#include "tree/columns.hpp"

namespace sqlexplain::optimizer {

/// How a condition on the rows of an operator can be moved below it.
struct Passage {
  /// The columns that the condition may read, once `definitions` are put in.
  ColumnSet columns;
  ColumnMap definitions;
  /// Below an aggregate, a condition has to read a column.
  bool needs_column = false;

  bool admits(ExprRef condition, Tree& tree) const;
};

/// For an aggregate, a window, or an operator that passes its input's columns on. Otherwise none.
std::optional<Passage> passage_through(PlanRef plan);

/// A condition on the columns of a union, for one of its inputs.
ExprRef for_union_input(ExprRef condition, PlanRef whole, PlanRef input);

/// The strongest condition on these columns alone that follows from `condition`, or null.
ExprRef implied_for(ExprRef condition, const ColumnSet& columns, Tree& tree);
/// The same for each condition that says something about the columns.
ExprVector all_implied_for(Exprs conditions, Exprs columns, Tree& tree);

/// Whether a part of a join's condition can be applied to that side before the join.
bool condition_filters_left(JoinType type);
bool condition_filters_right(JoinType type);

}  // namespace sqlexplain::optimizer
