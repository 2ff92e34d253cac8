#pragma once

#include "tree/column_mapping.hpp"

/// Moving expressions across the select list that defines their columns.
namespace sqlexplain::optimizer {

/// What each alias stands for, leaving out those that hold an aggregate.
ColumnMap definitions_in(Exprs items, Tree& tree);

/// The column of the first alias among `items` that computes `value`. Otherwise `value` itself.
ExprRef through_alias(ExprRef value, Exprs items, Tree& tree);

/// The items of an upper select list, computed from the input of the lower one.
ExprVector merged_items(Exprs upper, Exprs lower, Tree& tree);

/// An attribute or alias under another name.
ExprRef renamed(ExprRef item, std::string_view name, Tree& tree);

/// An alias by which `value` takes the name and id of `column`.
ExprRef standing_for(ExprRef column, ExprRef value, Tree& tree);
/// The same for each of `columns` and the value at its position.
ExprVector standing_for(Exprs columns, Exprs values, Tree& tree);

/// Puts a projection over a subquery's plan that renews the columns it shares with `outer`. The
/// plan itself if there are none.
PlanRef apart_from(Exprs outer, PlanRef plan);

/// Whether computing it again costs next to nothing.
bool is_cheap(ExprRef expr);
/// Whether `upper` may take in the items of `lower` that it reads. A nondeterministic one must be
/// computed once, and later releases also repeat no costly one.
bool can_merge(Exprs upper, Exprs lower, Tree& tree);

/// In the order in which Spark lists a set of columns: by name, and then by id.
ExprVector sorted_by_name(ExprVector columns);

}  // namespace sqlexplain::optimizer
