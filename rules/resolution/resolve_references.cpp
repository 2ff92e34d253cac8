// Binds names to the input alone. `resolve_references_by_clause.cpp` is the later algorithm.
#include "dialect/behaviors.hpp"
#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/column_resolution.hpp"
#include "rules/resolution/support/duplicate_columns.hpp"
#include "rules/resolution/support/qualify.hpp"
#include "rules/resolution/support/row_changes.hpp"
#include "rules/resolution/support/stars.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// In an aggregate, the `s.x` of `sum(s.x)` and of `GROUP BY s.x` gets no `AS x`.
constexpr Behavior kAggregatesTrimFieldAliases{since(v3_1)};

PlanRef bind_to_input(PlanRef plan, const Dialect& dialect) {
  const ColumnScope scope = ColumnScope::input_of(plan);
  const bool groups = plan->is<Aggregate>() || plan->is<GroupingSets>();
  const std::size_t first_item = plan->expressions.size() - select_items(plan).size();
  const BindOptions binding{plan->is<Sort>() ? OnError::LeaveUnresolved : OnError::Raise,
                            groups && dialect.has(kAggregatesTrimFieldAliases)};
  std::size_t position = 0;
  return map_expressions(plan, [&](ExprRef expr) {
    BindOptions own = binding;
    own.is_item = position++ >= first_item;
    const ExprRef result = bind_columns(expr, scope, own);
    const bool is_field_key = binding.trim_aliases && !own.is_item && result->is<Alias>() &&
                              result->children[0]->is<GetField>();
    return is_field_key ? result->children[0] : result;
  });
}

PlanRef resolve_references(PlanRef plan, RuleContext& context) {
  const Dialect& dialect = context.dialect;
  if (!plan->children_resolved) return plan;
  if (has_conflicting_inputs(plan))
    return dialect.has(behavior::kReferencesRenewDuplicates) ? separate_inputs(plan) : plan;
  if (plan->is<Union>()) return without_repeated_columns(plan);
  if (plan->is<Qualify>()) return resolve_qualify(plan);
  if (plan->is<ChangeRows>()) return bind_row_change_by_spark(plan);
  if (plan->expressions.empty() || waits_for_lateral_subquery(plan)) return plan;
  const PlanRef expanded = with_stars_expanded(plan, context.scope.outer);
  if (expanded != plan) return expanded;
  if (plan->is<Generate>()) return bind_generator(plan, nullptr);
  // HAVING waits for ResolveAggregateFunctions.
  return plan->resolved || plan->is<Having>() ? plan : bind_to_input(plan, dialect);
}

}  // namespace

const Rule kResolveReferences{
    .name = "ResolveReferences",
    .summary = "Binds column names to the columns of each operator's input, and expands stars.",
    .example = "SELECT id FROM range(3)",
    .needs = Pattern::Unresolved | kAny<Union, Filter, Sort, Aggregate>,
    .rewrite = resolve_references,
};

}  // namespace sqlexplain
