#pragma once

#include "tree/tree.hpp"

namespace sqlexplain::optimizer {

/// An equality between the two sides of a join.
struct JoinKey {
  ExprRef equality;
  ExprRef left;
  ExprRef right;
};

struct JoinConditions {
  std::vector<JoinKey> keys;
  ExprVector others;
  Tree* tree = nullptr;
};

/// Both `=` and `<=>` give keys.
JoinConditions split_condition(const Join& join);

/// What one side is hashed or sorted by. A key of `<=>` gives two: a value that is never NULL, and
/// whether it was NULL.
ExprVector hashed_keys(const JoinConditions& conditions, bool left);

}  // namespace sqlexplain::optimizer
