#include "diagnostics/plan_errors.hpp"
#include "dialect/behaviors.hpp"
#include "engine/context.hpp"
#include "functions/internal_calls.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/aggregate_clauses.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

ExprRef item_at(ExprRef ordinal, Exprs items, const ErrorKind& out_of_range) {
  const std::int64_t position = ordinal->get<UnresolvedOrdinal>().position;
  if (position < 1 || static_cast<std::size_t>(position) > items.size()) {
    raise(out_of_range, ordinal->span, {std::to_string(position), std::to_string(items.size())});
  }
  return items[position - 1];
}

ExprRef grouping_key(ExprRef ordinal, Exprs items, Tree& tree) {
  const ExprRef item = item_at(ordinal, items, error::kGroupOrdinal);
  if (item->has(kAny<AggregateCall>) && tree.dialect.has(behavior::kOrdinalsInGroupingSets)) {
    raise(error::kGroupOrdinalIsAggregate, ordinal->span,
          {std::to_string(ordinal->get<UnresolvedOrdinal>().position)});
  }
  return as_grouping_key(item, ordinal->get<UnresolvedOrdinal>().position, tree);
}

/// After `|> AGGREGATE`, a position counts the columns of the input.
PlanRef with_pipe_ordinals_bound(PlanRef plan, Tree& tree) {
  if (!plan->is<Aggregate>() || !plan->uses(Pattern::Placeholder)) return plan;
  const ExprVector items = mapped(plan->get<Aggregate>().items, [&](ExprRef item) {
    if (!item->is<UnresolvedAlias>() || !is_internal(item->children[0], InternalCall::PipeOrdinal))
      return item;
    const Value& position = item->children[0]->children[0]->get<Literal>().value;
    return item_at(tree.make(UnresolvedOrdinal{position.integer()}), plan->child()->output(),
                   error::kGroupOrdinal);
  });
  return all_of(items, is_resolved) ? tree.with(plan, &Aggregate::items, items) : plan;
}

PlanRef resolve_ordinal_in_order_by_and_group_by(PlanRef plan, RuleContext& context) {
  if (!plan->children_resolved) return plan;
  plan = with_pipe_ordinals_bound(plan, context.tree);
  const auto* aggregate = plan->as<Aggregate>();
  if (aggregate != nullptr && !all_of(aggregate->items, is_resolved)) return plan;
  return transform_expressions_up(plan, kAny<UnresolvedOrdinal>, [&](ExprRef expr) {
    if (!expr->is<UnresolvedOrdinal>()) return expr;
    if (aggregate != nullptr) return grouping_key(expr, aggregate->items, context.tree);
    return context.tree.with_span(item_at(expr, plan->child()->output(), error::kOrderOrdinal),
                                  expr->span);
  });
}

}  // namespace

const Rule kResolveOrdinalInOrderByAndGroupBy{
    .name = "ResolveOrdinalInOrderByAndGroupBy",
    .summary = "Replaces a position in ORDER BY or GROUP BY by that select item.",
    .example = "SELECT id FROM range(3) ORDER BY 1",
    .needs = kAny<UnresolvedOrdinal>,
    .rewrite = resolve_ordinal_in_order_by_and_group_by,
};

}  // namespace sqlexplain
