// The earlier algorithm: it analyzes a copy of the aggregate that selects the clause's expressions.
#include "functions/semantics.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/aggregate_clauses.hpp"
#include "rules/resolution/support/alias_cleanup.hpp"
#include "rules/resolution/support/trial_aggregates.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// The trial aggregate for ORDER BY keeps the select items too.
constexpr Behavior kTrialKeepsSelectItems{since(v3_1)};

PlanRef resolve_sort(PlanRef sort, RuleContext& context) {
  Tree& tree = context.tree;
  const PlanRef aggregate = sort->child();
  const Exprs written = aggregate->get<Aggregate>().items;
  const ColumnSet output(aggregate->output());
  const auto is_open = [&](ExprRef order) {
    return !order->resolved || !output.covers(order) || order->has(kAny<AggregateCall>);
  };
  ExprVector candidates =
      tree.dialect.has(kTrialKeepsSelectItems) ? written.to_vector() : ExprVector();
  std::size_t next = candidates.size();
  for (const ExprRef order : filtered(sort->expressions, is_open))
    candidates.push_back(tree.alias(order->children[0], "aggOrder"));
  const PlanRef analyzed = analyzed_trial(aggregate, candidates, true, context);
  if (analyzed == nullptr) return sort;

  ExprVector items =
      mapped(written, [&](ExprRef item) { return without_inner_aliases(item, tree); });
  const ExprVector compared = tree.dialect.has(kTrialKeepsSelectItems)
                                  ? analyzed->get<Aggregate>().items.to_vector()
                                  : items;
  const PlanRef result = map_expressions(sort, [&](ExprRef order) {
    if (!is_open(order)) return order;
    const ExprRef candidate = analyzed->get<Aggregate>().items[next++];
    for (std::size_t i = 0; i < written.size(); ++i) {
      if (same_meaning(unaliased(compared[i]), candidate->children[0], tree.dialect))
        return tree.with_children(order, {to_column(items[i], tree)});
    }
    items.push_back(candidate);
    return tree.with_children(order, {to_column(candidate, tree)});
  });
  if (result == sort) return sort;
  return tree.make(
      Project{aggregate->output(),
              tree.with_children(result, {tree.with(aggregate, &Aggregate::items, items)})});
}

PlanRef resolve_aggregate_functions_by_trial(PlanRef plan, RuleContext& context) {
  if (!kAny<Having, Filter, Sort>.any_of(plan->kind) || !plan->children_resolved ||
      !plan->child()->is<Aggregate>())
    return plan;
  if (plan->is<Sort>()) return resolve_sort(plan, context);
  ExprRef condition = plan->expressions[0];
  const ExprVector added = bind_having_by_trial(condition, plan->child(), context);
  return clause_above(plan->child(), added, plan, {condition});
}

}  // namespace

const Rule kResolveAggregateFunctionsByTrial{
    .name = "ResolveAggregateFunctions",
    .summary =
        "Moves the aggregates and grouping keys that HAVING and ORDER BY use into the aggregate "
        "below them.",
    .example = "SELECT id FROM range(3) GROUP BY id HAVING count(*) > 1",
    .needs = kAny<Aggregate>,
    .rewrite = resolve_aggregate_functions_by_trial,
    .depends_on_context = true,
};

}  // namespace sqlexplain
