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
};

/// Both `=` and `<=>` give keys.
JoinConditions split_condition(const Join& join);

}  // namespace sqlexplain::optimizer
