#include "rules/optimizer/support/aggregate_parts.hpp"

#include "print/printer.hpp"
#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {

AggregateParts parts_of(const Aggregate& aggregate, Tree& tree) {
  AggregateParts parts;
  parts.keys = mapped(aggregate.grouping, [&](ExprRef key) {
    return is_named(key) ? key : tree.alias(key, plan_text(key, tree.dialect));
  });
  const auto column_for = [&](ExprRef expr, Exprs named) -> ExprRef {
    for (const ExprRef item : named) {
      if (same_meaning(unaliased(item), expr, tree.dialect)) return to_column(item, tree);
    }
    return nullptr;
  };
  const auto use_parts = [&](ExprRef expr) {
    const bool aggregates = expr->is<AggregateCall>();
    const ExprRef column =
        expr->foldable ? nullptr : column_for(expr, aggregates ? parts.functions : parts.keys);
    if (column != nullptr || !aggregates) return column != nullptr ? column : expr;
    return to_column(parts.functions.emplace_back(tree.alias(expr, "_aggregateexpression")), tree);
  };
  parts.items = mapped(aggregate.items, [&](ExprRef item) {
    return transform_down(item, tree, kEverything, use_parts);
  });
  return parts;
}

PlanRef with_items_above(const Aggregate& aggregate, Tree& tree) {
  const AggregateParts parts = parts_of(aggregate, tree);
  return project(
      parts.items,
      tree.make(Aggregate{parts.keys, concatenated(parts.keys, parts.functions), aggregate.child}));
}

}  // namespace sqlexplain::optimizer
