#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/sizes.hpp"
#include "rules/optimizer/support/sorts.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A sort of at most one row is dropped.
constexpr Behavior kDropsSortsOfOneRow{between(v3_2, v3_3)};
/// It does more than drop constants from ORDER BY.
constexpr Behavior kDropsUnseenSorts{since(v3_0)};
/// RemoveRedundantSorts does not yet drop the sort of rows that are in order.
constexpr Behavior kDropsRepeatedSorts{between(v3_0, v4_0)};

bool depends_on_order(Exprs items, const Dialect& dialect) {
  return any_of(aggregate_calls(items), [&](ExprRef call) {
    const ExprRef function = call->children[0];
    if (has_trait(function, Trait::IgnoresOrder, dialect)) return false;
    return !has_trait(function, Trait::IgnoresOrderIfExact, dialect) ||
           function->children[0]->type.is_floating();
  });
}

PlanRef eliminate_sorts(PlanRef plan, RuleContext& context);

PlanRef simplify_sort(PlanRef plan, RuleContext& context) {
  const Sort& sort = plan->get<Sort>();
  if (context.dialect.has(kDropsSortsOfOneRow) && has_one_row_at_most(sort.child)) {
    return unsorted(sort.child);
  }
  const ExprVector order =
      filtered(sort.order, [](ExprRef key) { return !key->children[0]->foldable; });
  if (order.empty()) return eliminate_sorts(sort.child, context);
  if (order.size() < sort.order.size()) return context.tree.with(plan, &Sort::order, order);
  if (!context.dialect.has(kDropsUnseenSorts)) return plan;
  if (!sort.global && context.dialect.has(kDropsRepeatedSorts) && is_sorted_by(sort.child, order))
    return eliminate_sorts(sort.child, context);
  return map_children(plan, unsorted);
}

PlanRef eliminate_sorts(PlanRef plan, RuleContext& context) {
  if (plan->is<Sort>()) return simplify_sort(plan, context);
  const bool ignores_order =
      plan->is<Join>()
          ? !plan->uses(Pattern::Nondeterministic)
          : plan->is<Aggregate>() && !depends_on_order(plan->expressions, context.dialect);
  return ignores_order && context.dialect.has(kDropsUnseenSorts) ? map_children(plan, unsorted)
                                                                 : plan;
}

}  // namespace

const Rule kEliminateSorts{
    .name = "EliminateSorts",
    .summary = "Drops a sort whose order nothing above can see, and constants from ORDER BY.",
    .example = "SELECT * FROM range(3) ORDER BY 1 + 1",
    .needs = kAny<Sort>,
    .walk = Walk::Down,
    .rewrite = eliminate_sorts,
};

}  // namespace sqlexplain::optimizer
