#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/distinct_keys.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A limit also moves below a projection, and into a join without a condition.
constexpr Behavior kLimitsEnterMoreJoins{since(v3_2)};
/// LIMIT 1 needs no grouping to drop duplicates.
constexpr Behavior kOneRowNeedsNoGrouping{since(v3_3)};
/// Outer joins without a condition are limited on both sides, and one row tells whether the right
/// side of a semi or anti join is empty, whatever is above.
constexpr Behavior kLimitsAllProducts{since(v3_4)};

PlanRef limit_input(ExprRef count, PlanRef input) {
  const RowBound rows = most_rows_per_partition(input);
  const Value* wanted = literal_value(count, kInt);
  if (rows && (wanted == nullptr || wanted->integer() >= *rows)) return input;
  return input->tree->make(LocalLimit{count, input->is<GlobalLimit>() ? input->child() : input});
}

PlanRef limit_sides(ExprRef count, PlanRef plan, Tree& tree) {
  Join join = plan->get<Join>();
  const bool all_products = tree.dialect.has(kLimitsAllProducts);
  const bool semi = is_semi_or_anti(join.type);
  const bool product =
      join.condition == nullptr && tree.dialect.has(kLimitsEnterMoreJoins) &&
      (is_inner(join.type) || semi || (all_products && join.type < JoinType::Existence));
  if (product || join.type == JoinType::LeftOuter) join.left = limit_input(count, join.left);
  if ((product && !(semi && all_products)) || join.type == JoinType::RightOuter)
    join.right = limit_input(semi ? tree.int_literal(1) : count, join.right);
  return tree.make(join);
}

PlanRef without_grouping(PlanRef plan, ExprRef count) {
  if (plan->is<Project>() && plan->child()->is<Aggregate>())
    return with_child(plan, without_grouping(plan->child(), count));
  const auto* aggregate = plan->as<Aggregate>();
  if (aggregate == nullptr || !only_groups(*aggregate, plan->tree->dialect)) return plan;
  return project(aggregate->items, plan->tree->make(LocalLimit{count, aggregate->child}));
}

PlanRef limit_push_down(PlanRef plan, RuleContext& context) {
  Tree& tree = context.tree;
  if (is_whole_limit(plan) && limit_count(plan) == 1 && context.dialect.has(kOneRowNeedsNoGrouping))
    return limited(plan->expressions[0],
                   without_grouping(plan->child()->child(), plan->expressions[0]));
  const auto* join = plan->as<Join>();
  if (join != nullptr && is_semi_or_anti(join->type) && join->condition == nullptr &&
      context.dialect.has(kLimitsAllProducts))
    return has_one_row_at_most(join->right)
               ? plan
               : tree.with(plan, &Join::right, limit_input(tree.int_literal(1), join->right));
  if (!plan->is<LocalLimit>()) return plan;
  const ExprRef count = plan->expressions[0];
  const PlanRef below = plan->child();
  if (below->is<Offset>()) {
    const ExprRef both = make_call(tree, Fn::Add, {count, below->expressions[0]});
    return with_child(below, tree.make(LocalLimit{both, below->child()}));
  }
  if (below->is<Union>()) {
    return with_child(
        plan, map_children(below, [&](PlanRef input) { return limit_input(count, input); }));
  }
  if (below->is<Join>()) return with_child(plan, limit_sides(count, below, tree));
  if (below->is<Project>() && below->child()->is<Join>() &&
      context.dialect.has(kLimitsEnterMoreJoins)) {
    return with_child(plan, with_child(below, limit_sides(count, below->child(), tree)));
  }
  return plan;
}

}  // namespace

const Rule kLimitPushDown{
    .name = "LimitPushDown",
    .summary = "Also limits the inputs of a UNION ALL, and the preserved side of a join.",
    .example = "SELECT * FROM range(8) UNION ALL SELECT * FROM range(9) LIMIT 2",
    .needs = kAny<LocalLimit, Join>,
    .walk = Walk::Down,
    .rewrite = limit_push_down,
};

}  // namespace sqlexplain::optimizer
