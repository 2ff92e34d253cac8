#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A join on FALSE is dropped, and so is `t LEFT SEMI JOIN VALUES (1)`, whose outcome is known.
constexpr Behavior kDropsDecidedJoins{since(v3_2)};
constexpr Behavior kDropsEmptyUnionInputs{since(v3_1)};
constexpr Behavior kDropsEmptyExpand{since(v3_3)};
constexpr Behavior kDropsEmptyWindows{since(v3_4)};

bool is_empty(PlanRef plan) {
  return plan->is<LocalRelation>() && plan->get<LocalRelation>().rows.empty();
}

PlanRef without_empty_inputs(PlanRef plan, Tree& tree) {
  const auto inputs = filtered(plan->children, [](PlanRef input) { return !is_empty(input); });
  if (inputs.size() == plan->children.size()) return plan;
  if (inputs.empty()) return emptied(plan);
  if (!tree.dialect.has(kDropsEmptyUnionInputs)) return plan;
  const PlanRef rest = inputs.size() == 1 ? inputs[0] : tree.make(Union{inputs});
  if (same_columns(rest->output(), plan->output())) return rest;
  return project(standing_for(plan->output(), rest->output(), tree), rest);
}

/// The rows of one side, with NULL for the columns of the other.
PlanRef unmatched(const Join& join, PlanRef kept, Tree& tree) {
  const auto columns = [&](PlanRef side) {
    return mapped(side->output(), [&](ExprRef column) {
      if (side == kept) return column;
      return standing_for(column, tree.cast(tree.null_literal(), column->type), tree);
    });
  };
  return project(concatenated(columns(join.left), columns(join.right)), kept);
}

PlanRef without_join(PlanRef plan, Tree& tree) {
  const Join& join = plan->get<Join>();
  const bool left = is_empty(join.left);
  const bool right = is_empty(join.right);
  const bool decides = tree.dialect.has(kDropsDecidedJoins);
  if (!left && !right &&
      !(decides && join.condition != nullptr && is_truth(join.condition, false))) {
    const bool all_match = decides && join.condition == nullptr && join.right->is<LocalRelation>();
    if (!all_match || !is_semi_or_anti(join.type)) return plan;
    return join.type == JoinType::LeftSemi ? join.left : emptied(plan);
  }
  switch (join.type) {
    case JoinType::LeftSingle:
    case JoinType::Existence: return plan;
    case JoinType::LeftAnti: return left ? emptied(plan) : join.left;
    case JoinType::LeftOuter: return left ? emptied(plan) : unmatched(join, join.left, tree);
    case JoinType::RightOuter: return right ? emptied(plan) : unmatched(join, join.right, tree);
    case JoinType::FullOuter:
      if (left == right) return left ? emptied(plan) : plan;
      return unmatched(join, left ? join.right : join.left, tree);
    default: return emptied(plan);
  }
}

bool needs_input_rows(PlanRef plan) {
  if (const auto* aggregate = plan->as<Aggregate>()) return !aggregate->grouping.empty();
  if (const auto* generate = plan->as<Generate>()) {
    return has_trait(generate->generator, Trait::Explodes, plan->tree->dialect);
  }
  if (plan->is<Expand>()) return plan->tree->dialect.has(kDropsEmptyExpand);
  if (plan->is<Window>()) return plan->tree->dialect.has(kDropsEmptyWindows);
  return kAny<Project, Filter, Offset, Sample, Sort, GlobalLimit, LocalLimit, Repartition, RepartitionBy>.any_of(
      plan->kind);
}

PlanRef propagate_empty_relation(PlanRef plan, RuleContext& context) {
  if (plan->is<Union>()) return without_empty_inputs(plan, context.tree);
  if (plan->is<Join>()) return without_join(plan, context.tree);
  return needs_input_rows(plan) && is_empty(plan->child()) ? emptied(plan) : plan;
}

}  // namespace

const Rule kPropagateEmptyRelation{
    .name = "PropagateEmptyRelation",
    .summary = "Drops the operators that an empty input makes pointless.",
    .example = "SELECT * FROM range(3) CROSS JOIN (SELECT * FROM VALUES 1 WHERE false)",
    .needs = kAny<LocalRelation, Join>,
    .rewrite = propagate_empty_relation,
};

}  // namespace sqlexplain::optimizer
