#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/optimizer/support/distinct_keys.hpp"

namespace sqlexplain::optimizer {
namespace {

/// The lower aggregate becomes a projection, and is not merged into the upper one.
constexpr Behavior kLowerAggregateBecomesProjection{since(v3_5)};
constexpr Behavior kKeepsGlobalAggregates{since(v4_0)};
constexpr Behavior kCollapsesSumsOfCounts{since(v4_3)};

bool can_drop_lower(PlanRef plan, const Dialect& dialect) {
  const auto* lower = plan->child()->as<Aggregate>();
  if (lower == nullptr || counts_duplicates(plan->expressions, dialect) ||
      (lower->grouping.empty() && dialect.has(kKeepsGlobalAggregates)))
    return false;
  const ColumnSet plain(filtered(
      lower->items, [](ExprRef item) { return item->deterministic() && !has_aggregate(item); }));
  return plain.contains_all(references(plan->expressions));
}

bool calls(PlanRef aggregate, Fn function) {
  return any_of(aggregate_calls(aggregate->expressions),
                [&](ExprRef call) { return is_call(call->children[0], function); });
}

PlanRef remove_redundant_aggregates(PlanRef plan, RuleContext& context) {
  const auto* upper = plan->as<Aggregate>();
  if (upper == nullptr) return plan;
  Tree& tree = context.tree;
  if (context.dialect.has(kCollapsesSumsOfCounts) && upper->child->is<Aggregate>() &&
      calls(plan, Fn::Sum) && calls(upper->child, Fn::Count))
    note_gap(context, plan->span,
             "Spark may merge a sum of counts into one aggregate, which is not modelled");
  if (!can_drop_lower(plan, context.dialect)) {
    const bool idle =
        only_groups(*upper, context.dialect) && is_distinct_on(upper->child, upper->grouping);
    return idle ? project(upper->items, upper->child) : plan;
  }
  const Aggregate& lower = upper->child->get<Aggregate>();
  if (context.dialect.has(kLowerAggregateBecomesProjection)) {
    const ColumnSet read(references(plan->expressions));
    return with_child(
        plan, project(filtered(lower.items, [&](ExprRef item) { return read.contains(item); }),
                      lower.child));
  }
  const ColumnMap definitions = definitions_in(lower.items, tree);
  return tree.make(
      Aggregate{mapped(upper->grouping, [&](ExprRef key) { return definitions.apply(key, tree); }),
                merged_items(upper->items, lower.items, tree), lower.child});
}

}  // namespace

const Rule kRemoveRedundantAggregates{
    .name = "RemoveRedundantAggregates",
    .summary = "Drops an aggregate below another that reads only its keys and ignores duplicates.",
    .example = "SELECT DISTINCT id FROM range(3) GROUP BY id",
    .needs = kAny<Aggregate>,
    .rewrite = remove_redundant_aggregates,
};

}  // namespace sqlexplain::optimizer
