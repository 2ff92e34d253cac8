#include "rules/resolution/support/aggregate_clauses.hpp"

#include <algorithm>

#include "functions/semantics.hpp"
#include "print/printer.hpp"
#include "rules/resolution/support/column_resolution.hpp"
#include "rules/resolution/support/session_variables.hpp"
#include "rules/resolution/support/subqueries.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// ResolveAggregateFunctions, not ResolveReferences, makes the `TempResolvedColumn`s.
constexpr Behavior kAggregateRuleBindsNames{before(v3_4)};
/// HAVING and ORDER BY add an aggregate only once.
constexpr Behavior kPulledAggregatesAreShared{since(v4_1)};
/// They match a select item whatever aliases are inside.
constexpr Behavior kItemsMatchThroughAliases{since(v4_1)};
/// An aggregate that HAVING or ORDER BY adds is named by its SQL text, not its plan text.
constexpr Behavior kPulledAggregatesHaveSqlNames{since(v4_1)};
/// In `SELECT k AS a, k … HAVING k > 0`, the condition reads the second item.
constexpr Behavior kColumnsOutrankTheirAliases{since(v4_1)};
/// In `GROUP BY s HAVING s.a > 0`, `s` is the key even if the select list lacks or redefines it.
constexpr Behavior kFieldsOfKeysAreKeys{since(v3_4)};
/// In `SELECT 7 … GROUP BY 1`, the grouping key is the literal 1, and not 7.
constexpr Behavior kIntegerKeysKeepTheirPosition{between(v3_5, v4_1)};

/// Whether Spark looks at `HAVING (SELECT n > 1)` again here depends on its caches.
void refuse_bare_subqueries(ExprRef expr) {
  for_each(expr, kAny<Subquery>, [](ExprRef node) {
    const auto* subquery = node->as<Subquery>();
    if (subquery == nullptr || subquery->kind != SubqueryKind::Scalar) return;
    const PlanRef plan = subquery->plan.value;
    if (plan->has(kAny<OneRow>) && !plan->has(kAny<SubqueryAlias, UnresolvedRelation>) &&
        plan->has(kAny<UnresolvedAttribute>))
      raise(error::kUnsupported, node->span,
            {"a subquery without FROM that reads an aggregate's input"});
  });
}

ExprRef reading_output(ExprRef expr, PlanRef plan, ExprVector& added) {
  Tree& tree = *plan->tree;
  const Aggregate& aggregate = plan->get<Aggregate>();
  const bool reuses_added = tree.dialect.has(kPulledAggregatesAreShared);
  ExprVector items = concatenated(aggregate.items, reuses_added ? Exprs(added) : Exprs());
  if (tree.dialect.has(kColumnsOutrankTheirAliases))
    std::stable_partition(items.begin(), items.end(),
                          [](ExprRef item) { return !item->is<Alias>(); });
  const bool strips = tree.dialect.has(kItemsMatchThroughAliases);
  const ExprRef wanted = strips ? without_aliases(expr, tree) : expr;
  for (const ExprRef item : items) {
    const ExprRef value = strips              ? without_aliases(item, tree)
                          : item->is<Alias>() ? item->children[0]
                                              : item;
    if (same_meaning(value, wanted, tree.dialect))
      return tree.with_span(to_column(item, tree), expr->span);
  }
  if (expr->is<AggregateCall>() ||
      find_same_meaning(aggregate.grouping, expr, tree.dialect) != nullptr) {
    added.push_back(pulled_item(without_temp_marks(expr, tree), tree));
    return to_column(added.back(), tree);
  }
  const auto* column = expr->as<TempResolvedColumn>();
  if (column == nullptr)
    return map_children(expr, tree,
                        [&](ExprRef child) { return reading_output(child, plan, added); });
  if (tree.dialect.has(kAggregateRuleBindsNames))
    return tree.make(UnresolvedAttribute{column->parts});
  if (!column->child->is<Attribute>() && tree.dialect.has(kFieldsOfKeysAreKeys)) {
    const ExprRef marked = transform_up(column->child, tree, kAny<Attribute>, [&](ExprRef node) {
      return node->is<Attribute>() ? tree.make(TempResolvedColumn{node, {name_of(node)}}) : node;
    });
    const ExprRef field = reading_output(marked, plan, added);
    if (!field->has(kAny<TempResolvedColumn>)) return field;
  }
  return ColumnSet(plan->output()).contains(column->child)
             ? column->child
             : tree.with(expr, &TempResolvedColumn::tried, true);
}

}  // namespace

ExprVector bind_to_aggregate(ExprVector& exprs, PlanRef aggregate, RuleContext& context) {
  ExprVector added;
  for (ExprRef& expr : exprs) {
    if (context.dialect.has(kAggregateRuleBindsNames)) {
      refuse_bare_subqueries(expr);
      expr =
          resolve_subqueries(bind_to_aggregate_input(expr, aggregate), aggregate->child(), context);
    }
    if (expr->resolved)
      expr = rewritten(expr, context.tree,
                       [&](ExprRef top) { return reading_output(top, aggregate, added); });
  }
  return added;
}

ExprVector bind_having(ExprRef& condition, PlanRef aggregate, RuleContext& context) {
  if (!context.dialect.has(kAggregateRuleBindsNames)) {
    const ExprRef bound =
        bind_columns(bind_to_aggregate_input(condition, aggregate),
                     ColumnScope::output_of(aggregate), {OnError::LeaveUnresolved});
    condition =
        resolve_subqueries(bind_variables(bind_outer_columns(bound, context.scope.outer), context),
                           aggregate->child(), context);
  }
  ExprVector exprs{condition};
  ExprVector added = bind_to_aggregate(exprs, aggregate, context);
  condition = exprs[0];
  return added;
}

bool waits_for_references(Exprs exprs, const Dialect& dialect) {
  return !dialect.has(kAggregateRuleBindsNames) && !all_of(exprs, is_resolved);
}

PlanRef clause_above(PlanRef aggregate, Exprs added, PlanRef clause, Exprs exprs) {
  Tree& tree = *aggregate->tree;
  PlanRef child = added.empty() ? aggregate
                                : tree.with(aggregate, &Aggregate::items,
                                            concatenated(aggregate->get<Aggregate>().items, added));
  if (clause->child() != aggregate) child = tree.with_children(clause->child(), {child});
  const PlanRef result = clause->is<Having>() && !waits_for_references(exprs, tree.dialect)
                             ? tree.make(Filter{exprs[0], child})
                             : tree.with_expressions(tree.with_children(clause, {child}), exprs);
  return added.empty() ? result : tree.make(Project{aggregate->output(), result});
}

ExprRef without_temp_marks(ExprRef expr, Tree& tree) {
  return transform_up(expr, tree, kAny<TempResolvedColumn>, [](ExprRef node) {
    return node->is<TempResolvedColumn>() ? node->children[0] : node;
  });
}

ExprRef as_grouping_key(ExprRef item, std::int64_t position, Tree& tree) {
  // `GROUP BY 7` would mean the seventh item if the plan were analyzed again.
  const bool keeps_position = literal_value(unaliased(item), kInt) != nullptr &&
                              tree.dialect.has(kIntegerKeysKeepTheirPosition);
  return keeps_position ? tree.int_literal(position) : item;
}

ExprRef pulled_item(ExprRef expr, Tree& tree) {
  if (is_named(expr)) return expr;
  const bool as_sql = tree.dialect.has(kPulledAggregatesHaveSqlNames);
  return tree.alias(expr, as_sql ? column_name(expr, tree.dialect) : plan_text(expr, tree.dialect));
}

}  // namespace sqlexplain
