#include "rules/optimizer/support/join_keys.hpp"

#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {

JoinConditions split_condition(const Join& join) {
  const ColumnSet left(join.left->output());
  const ColumnSet right(join.right->output());
  JoinConditions conditions;
  for (const ExprRef part : conjuncts(join.condition)) {
    const Exprs sides = part->children;
    const bool equality = is_call(part, Fn::NullSafeEqual) ||
                          (is_call(part, Fn::Equal) && all_of(sides, reads_columns));
    if (equality && left.covers(sides[0]) && right.covers(sides[1])) {
      conditions.keys.push_back({part, sides[0], sides[1]});
    } else if (equality && left.covers(sides[1]) && right.covers(sides[0])) {
      conditions.keys.push_back({part, sides[1], sides[0]});
    } else {
      conditions.others.push_back(part);
    }
  }
  return conditions;
}

}  // namespace sqlexplain::optimizer
