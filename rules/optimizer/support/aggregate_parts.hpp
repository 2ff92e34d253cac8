#pragma once

#include "tree/tree.hpp"

namespace sqlexplain::optimizer {

/// An aggregate taken apart: what it groups by, what it computes, and what it makes of both.
struct AggregateParts {
  /// Attributes and aliases.
  ExprVector keys;
  /// An alias for each aggregate call, without repeats.
  ExprVector functions;
  /// The select list, over the columns of those two.
  ExprVector items;
};

AggregateParts parts_of(const Aggregate& aggregate, Tree& tree);
/// The same rows from an aggregate that only computes the parts, under a projection.
PlanRef with_items_above(const Aggregate& aggregate, Tree& tree);

}  // namespace sqlexplain::optimizer
