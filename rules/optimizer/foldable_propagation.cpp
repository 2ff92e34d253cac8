#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/resolution/support/alias_cleanup.hpp"

namespace sqlexplain::optimizer {
namespace {

/// An aggregate has constants of its own, and does not just pass on those of its input.
constexpr Behavior kAggregatesDefineConstants{since(v3_1)};

/// The operators that keep a constant column constant.
constexpr Patterns kKeepConstants =
    kAny<Filter, Window, Sample, GlobalLimit, LocalLimit, Generate, Distinct, Repartition,
         RepartitionBy, Sort, Expand, Offset, ResolvedHint, Aggregate>;

/// A column of a select list stays named; anywhere else only its value is needed.
PlanRef with_foldables(PlanRef plan, Exprs constants) {
  if (constants.empty() && !plan->uses(kAny<Alias>)) return plan;
  Tree& tree = *plan->tree;
  const ColumnMap aliases(constants, constants);
  const std::size_t unnamed = plan->is<Aggregate>() ? plan->get<Aggregate>().grouping.size() : 0;
  const bool names = plan->is<Project>() || plan->is<Aggregate>() || plan->is<Window>();
  const std::size_t end =
      plan->is<Window>() ? plan->get<Window>().items.size() : plan->expressions.size();
  const std::size_t reading =
      plan->expressions.size() - (plan->is<Expand>() ? plan->output().size() : 0);
  std::size_t index = 0;
  return map_expressions(plan, [&](ExprRef expr) {
    const bool named = names && index >= unnamed && index < end;
    if (index++ >= reading) return expr;
    const ExprRef result = aliases.apply(expr, tree);
    if (!named) return without_aliases(result, tree);
    return renamed(without_inner_aliases(result, tree), name_of(expr), tree);
  });
}

/// An outer join puts NULL in place of the constants of a side without a match.
void drop_unmatched(const Join& join, ExprVector& constants) {
  ColumnSet unmatched;
  const bool full = join.type == JoinType::FullOuter;
  if (full || join.type == JoinType::RightOuter) unmatched.add(join.left->output());
  if (full || join.type == JoinType::LeftOuter || join.type == JoinType::LeftSingle)
    unmatched.add(join.right->output());
  std::erase_if(constants, [&](ExprRef alias) { return unmatched.contains(alias); });
}

/// Appends the aliases of constants that hold above the plan to `passed_up`.
PlanRef propagate_foldables(PlanRef plan, ExprVector& passed_up) {
  ExprVector constants;
  plan = map_children(plan, [&](PlanRef child) { return propagate_foldables(child, constants); });
  const bool selects = plan->is<Project>() || (plan->is<Aggregate>() &&
                                               plan->tree->dialect.has(kAggregatesDefineConstants));
  if (!selects && !plan->is<Join>() && !kKeepConstants.any_of(plan->kind)) constants.clear();
  plan = with_foldables(plan, constants);
  if (selects) {
    constants = filtered(plan->expressions, [](ExprRef item) {
      return item->is<Alias>() && item->children[0]->foldable;
    });
  }
  if (const auto* join = plan->as<Join>()) drop_unmatched(*join, constants);
  append(passed_up, constants);
  return plan;
}

PlanRef propagate_everywhere(PlanRef plan, RuleContext& /*context*/) {
  ExprVector constants;
  return propagate_foldables(plan, constants);
}

}  // namespace

const Rule kFoldablePropagation{
    .name = "FoldablePropagation",
    .summary = "Puts a constant in place of the column that names it.",
    .example = "SELECT 7 AS n FROM range(3) ORDER BY n",
    .needs = kAny<Alias>,
    .walk = Walk::Whole,
    .rewrite = propagate_everywhere,
};

}  // namespace sqlexplain::optimizer
