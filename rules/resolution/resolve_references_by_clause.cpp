// Binds a name by its clause's order of precedence: input columns, then aliases, columns from
// further down, the outer query, and variables. Earlier releases have a rule for each of those.
#include "diagnostics/plan_errors.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/language_settings.hpp"
#include "engine/context.hpp"
#include "rules/coercion/support/collations.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/aggregate_clauses.hpp"
#include "rules/resolution/support/column_resolution.hpp"
#include "rules/resolution/support/duplicate_columns.hpp"
#include "rules/resolution/support/insert_columns.hpp"
#include "rules/resolution/support/lateral_aliases.hpp"
#include "rules/resolution/support/qualify.hpp"
#include "rules/resolution/support/row_changes.hpp"
#include "rules/resolution/support/session_variables.hpp"
#include "rules/resolution/support/stars.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// A select item that is a column of the outer query becomes a new column.
constexpr Behavior kOuterItemsAreAliased{since(v4_3)};

ExprVector bound(Exprs exprs, const ColumnScope& scope, OnError on_error = OnError::Raise) {
  return mapped(exprs, [&](ExprRef expr) { return bind_columns(expr, scope, {on_error}); });
}

/// What a name means if the operator's own query has no such column.
ExprRef bound_outside(ExprRef expr, const RuleContext& context) {
  return bind_variables(bind_outer_columns(expr, context.scope.outer), context);
}

ExprVector with_outer(Exprs exprs, const RuleContext& context) {
  return mapped(exprs, [&](ExprRef expr) { return bound_outside(expr, context); });
}

ExprVector bound_items(Exprs items, const ColumnScope& scope, const RuleContext& context) {
  return with_outer(bind_lateral_aliases(bound(items, scope), context.tree), context);
}

bool is_all_keyword(Exprs exprs) { return exprs.size() == 1 && is_bare_name(exprs[0], "all"); }

bool reads_column_outside_aggregates(ExprRef expr) {
  return expr->is<Attribute>() ||
         (!expr->is<AggregateCall>() && any_of(expr->children, reads_column_outside_aggregates));
}

ExprVector keys_of_group_by_all(Exprs items, Span span, Tree& tree) {
  ExprVector keys;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!items[i]->has(kAny<AggregateCall>))
      keys.push_back(as_grouping_key(items[i], static_cast<std::int64_t>(i) + 1, tree));
  }
  if (keys.empty() && any_of(items, reads_column_outside_aggregates))
    raise(error::kGroupByAllUnclear, span);
  return keys;
}

PlanRef bind_aggregate(PlanRef plan, RuleContext& context) {
  Tree& tree = context.tree;
  const Aggregate& aggregate = plan->get<Aggregate>();
  const ColumnScope scope = ColumnScope::input_of(plan);
  ExprVector keys = bound(aggregate.grouping, scope);
  const ExprVector items = bound_items(aggregate.items, scope, context);
  if (all_of(items, is_resolved)) {
    for (ExprRef& key : keys) key = bind_select_aliases(key, items, aggregate.child);
    keys = with_outer(is_all_keyword(keys) ? keys_of_group_by_all(items, plan->span, tree) : keys,
                      context);
    if (any_of(keys, [](ExprRef key) { return key->has(kAny<LateralAliasReference>); }))
      raise(error::kLateralAliasInGroupBy, plan->span);
  }
  for (ExprRef& key : keys) key = key->resolved ? without_aliases(key, tree) : key;
  return tree.make(Aggregate{keys, items, aggregate.child});
}

/// For a filter, a sort or a repartition.
PlanRef bind_reaching_down(PlanRef plan, RuleContext& context) {
  Tree& tree = context.tree;
  const auto* sort = plan->as<Sort>();
  ExprVector exprs = bound(plan->expressions, ColumnScope::input_of(plan),
                           sort != nullptr ? OnError::LeaveUnresolved : OnError::Raise);
  const bool skips_filter = sort != nullptr && sort->child->is<Filter>() &&
                            tree.dialect.has(behavior::kSortsSeeAggregateBelowHaving);
  for (ExprRef& expr : exprs) {
    if (!plan->is<RepartitionBy>())
      expr = bind_to_aggregate_input(expr, skips_filter ? plan->child()->child() : plan->child());
  }
  const PlanRef child = bind_adding_columns(exprs, plan->child());
  if (sort != nullptr && sort->global && exprs.size() == 1 && is_all_keyword(exprs[0]->children)) {
    return tree.with(plan, &Sort::order, mapped(sort->child->output(), [&](ExprRef column) {
                       return tree.with_children(exprs[0], {column});
                     }));
  }
  return with_wider_child(plan, with_outer(exprs, context), child);
}

PlanRef bind_clause(PlanRef plan, RuleContext& context) {
  const auto* aggregate = plan->as<Aggregate>();
  const bool has_aliased_key = aggregate != nullptr && any_of(aggregate->grouping, [](ExprRef key) {
                                 return key->has(kAny<Alias>);
                               });
  if (plan->resolved && !has_aliased_key && missing_input(plan).empty()) return plan;
  if (plan->is<Sort>() && plan->uses(kAny<UnresolvedOrdinal>) &&
      context.dialect.has(behavior::kParserFindsOrdinals) &&
      context.dialect.enabled(setting::kOrdinalsBeforeSortColumns))
    return plan;
  Tree& tree = context.tree;
  if (kAny<Filter, Sort, RepartitionBy>.any_of(plan->kind))
    return bind_reaching_down(plan, context);
  if (plan->is<Aggregate>()) return bind_aggregate(plan, context);
  const ColumnScope scope = ColumnScope::input_of(plan);
  if (plan->is<Project>()) {
    const auto named = [&](ExprRef item) {
      const bool is_renewed = item->is<OuterReference>() && tree.dialect.has(kOuterItemsAreAliased);
      return is_renewed ? tree.alias(item, name_of(item)) : item;
    };
    return tree.with_expressions(plan,
                                 mapped(bound_items(plan->expressions, scope, context), named));
  }
  return map_expressions(plan, [&](ExprRef expr) {
    if (plan->is<Having>()) expr = bind_to_aggregate_input(expr, plan->child());
    return bound_outside(bind_columns(expr, scope), context);
  });
}

PlanRef resolve_references_by_clause(PlanRef plan, RuleContext& context) {
  if (plan->is<Insert>()) return with_default_values(plan);
  if (!plan->children_resolved || has_conflicting_inputs(plan)) return plan;
  if (plan->is<Union>()) return without_repeated_columns(plan);
  if (plan->is<Qualify>()) return resolve_qualify(plan);
  if (plan->is<ChangeRows>()) return bind_row_change_by_spark(plan);
  if (plan->expressions.empty() || waits_for_lateral_subquery(plan)) return plan;
  const PlanRef expanded = with_stars_expanded(plan, context.scope.outer);
  if (expanded != plan) return expanded;
  if (!plan->is<Generate>()) return bind_clause(plan, context);
  const PlanRef generate = bind_generator(plan, context.scope.outer);
  return context.tree.with(generate, &Generate::generator,
                           bind_variables(generate->get<Generate>().generator, context));
}

}  // namespace

const Rule kResolveReferencesByClause{
    .name = "ResolveReferences",
    .summary = "Binds column names to the columns of each operator's input, and expands stars.",
    .example = "SELECT id % 2 AS odd FROM range(3) GROUP BY odd",
    .needs = Pattern::Unresolved | kAny<Union, Filter, Sort, Aggregate>,
    .rewrite = resolve_references_by_clause,
    .prelude = &kCollationPrelude,
};

}  // namespace sqlexplain
