#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/pushdown.hpp"

namespace sqlexplain::optimizer {
namespace {

/// The conjuncts of a condition, by the side whose columns they read.
struct Sides {
  ExprVector left;
  ExprVector right;
  ExprVector both;
};

Sides split(ExprRef condition, const Join& join) {
  ExprVector volatile_parts = conjuncts(condition);
  ExprVector rest = take_if(volatile_parts, is_deterministic);
  const auto take_for = [&](PlanRef side) {
    const ColumnSet columns(side->output());
    return take_if(rest, [&](ExprRef part) { return columns.covers(part); });
  };
  Sides sides{take_for(join.left), take_for(join.right)};
  sides.both = concatenated(rest, volatile_parts);
  return sides;
}

/// Filters the sides that allow it, and returns the conjuncts that are left.
ExprVector filter_sides(Join& join, const Sides& sides, bool left, bool right) {
  if (left) join.left = filter_by(sides.left, join.left);
  if (right) join.right = filter_by(sides.right, join.right);
  return concatenated(concatenated(left ? Exprs() : sides.left, right ? Exprs() : sides.right),
                      sides.both);
}

PlanRef push_filter(ExprRef condition, Join join, Tree& tree) {
  // Spark builds this join anew, and forgets that it has derived filters from it.
  join.derived_from = {};
  const bool keeps_right = join.type == JoinType::RightOuter;
  ExprVector rest =
      filter_sides(join, split(condition, join), !keeps_right, keeps_right || is_inner(join.type));
  if (is_inner(join.type)) {
    ExprVector conditions = take_if(rest, fits_join_condition);
    if (join.condition != nullptr) conditions.push_back(join.condition);
    join.condition = conjunction(tree, conditions);
  }
  return filter_by(rest, tree.make(join));
}

PlanRef push_own_condition(Join join, Tree& tree) {
  join.condition = conjunction(
      tree, filter_sides(join, split(join.condition, join), condition_filters_left(join.type),
                         condition_filters_right(join.type)));
  return tree.make(join);
}

PlanRef push_predicate_through_join(PlanRef plan, RuleContext& context) {
  const auto* join = (plan->is<Filter>() ? plan->child() : plan)->as<Join>();
  if (join == nullptr || join->type == JoinType::FullOuter) return plan;
  if (plan->is<Filter>()) return push_filter(plan->expressions[0], *join, context.tree);
  return join->condition == nullptr || join->type == JoinType::LeftSingle
             ? plan
             : push_own_condition(*join, context.tree);
}

}  // namespace

const Rule kPushPredicateThroughJoin{
    .name = "PushPredicateThroughJoin",
    .summary = "Moves conditions on one side of a join to that side, and the others into the join.",
    .example =
        "SELECT * FROM range(3) a CROSS JOIN range(4) b\n"
        "WHERE a.id > 1 AND EXISTS (SELECT * FROM range(5) WHERE b.id > 2)",
    .needs = kAny<Join>,
    .walk = Walk::Down,
    .rewrite = push_predicate_through_join,
};

}  // namespace sqlexplain::optimizer
