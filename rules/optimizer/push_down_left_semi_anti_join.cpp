#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/optimizer/support/estimates.hpp"
#include "rules/optimizer/support/join_keys.hpp"
#include "rules/optimizer/support/pushdown.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A semi or anti join moves below an aggregate only if its right side can be broadcast.
constexpr Behavior kSemiJoinsEnterAggregatesIfSmall{since(v3_2)};
/// It moves below a projection only if that computes nothing.
constexpr Behavior kSemiJoinsStayAboveComputations{since(v3_4)};
constexpr Behavior kBroadcastNeedsKeys{since(v4_0)};

PlanRef rejoined(Join join, PlanRef left, ExprRef condition) {
  join.left = left;
  join.condition = condition;
  return left->tree->make(join);
}

/// In a self-join, a column of the right side may have the id of one below the left side.
bool would_be_ambiguous(const Join& join) {
  if (join.condition == nullptr) return false;
  const ColumnSet right(join.right->output());
  const ColumnSet inputs(input_columns(join.left));
  return any_of(references({join.condition}),
                [&](ExprRef column) { return right.contains(column) && inputs.contains(column); });
}

bool can_be_broadcast(PlanRef plan, RuleContext& context) {
  const Join& join = plan->get<Join>();
  if (context.dialect.has(kBroadcastNeedsKeys) && split_condition(join).keys.empty()) return false;
  return join.hint.right == JoinStrategy::Broadcast ||
         decides_to_broadcast(join.right, "the right side of a semi or anti join", plan->span,
                              context);
}

PlanRef through_passage(PlanRef plan, Passage passage, Tree& tree) {
  const Join& join = plan->get<Join>();
  passage.columns.add(join.right->output());
  ExprVector staying = conjuncts(join.condition);
  const ExprRef moving =
      conjunction(tree, take_if(staying, [&](ExprRef part) { return passage.admits(part, tree); }));
  if (!staying.empty() && (moving == nullptr || join.type == JoinType::LeftAnti ||
                           ColumnSet(join.right->output()).contains_any(references(staying)))) {
    return plan;
  }
  const ExprRef condition = moving == nullptr ? nullptr : passage.definitions.apply(moving, tree);
  return filter_by(staying, with_child(join.left, rejoined(join, join.left->child(), condition)));
}

PlanRef push_down_left_semi_anti_join(PlanRef plan, RuleContext& context) {
  const auto* join = plan->as<Join>();
  if (join == nullptr || !is_semi_or_anti(join->type)) return plan;
  Tree& tree = context.tree;
  const PlanRef left = join->left;
  if (kAny<Project, Aggregate, Union>.any_of(left->kind) &&
      (would_be_ambiguous(*join) || any_of(left->expressions, has_correlated_scalar_subquery))) {
    return plan;
  }
  if (left->is<Union>()) {
    return map_children(left, [&](PlanRef input) {
      return rejoined(*join, input, for_union_input(join->condition, left, input));
    });
  }
  if (left->is<Project>() && !left->uses(Pattern::Nondeterministic)) {
    const auto computes = [](ExprRef item) { return !unaliased(item)->children.empty(); };
    if (join->condition != nullptr && context.dialect.has(kSemiJoinsStayAboveComputations) &&
        any_of(left->expressions, computes))
      return plan;
    const ExprRef condition =
        join->condition == nullptr
            ? nullptr
            : definitions_in(left->expressions, tree).apply(join->condition, tree);
    return with_child(left, rejoined(*join, left->child(), condition));
  }
  std::optional<Passage> passage = passage_through(left);
  const PlanRef pushed = passage ? through_passage(plan, std::move(*passage), tree) : plan;
  const bool size_decides = pushed != plan && left->is<Aggregate>() &&
                            context.dialect.has(kSemiJoinsEnterAggregatesIfSmall);
  return size_decides && !can_be_broadcast(plan, context) ? plan : pushed;
}

}  // namespace

const Rule kPushDownLeftSemiAntiJoin{
    .name = "PushDownLeftSemiAntiJoin",
    .summary = "Moves a semi or anti join down its left side, like the filter that it is.",
    .example =
        "SELECT * FROM (SELECT * FROM range(3) UNION ALL SELECT * FROM range(4)) a\n"
        "LEFT SEMI JOIN range(2) b ON a.id = b.id",
    .needs = kAny<Join>,
    .walk = Walk::Down,
    .rewrite = push_down_left_semi_anti_join,
};

}  // namespace sqlexplain::optimizer
