#include "rules/resolution/support/column_resolution.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnostics/plan_errors.hpp"
#include "dialect/behaviors.hpp"
#include "functions/builtins.hpp"
#include "print/printer.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// `current_user` needs no parentheses.
constexpr Behavior kCurrentUserWithoutParentheses{since(v3_2)};
/// `user` needs no parentheses.
constexpr Behavior kUserWithoutParentheses{since(v3_4)};
/// `session_user` needs no parentheses.
constexpr Behavior kSessionUserWithoutParentheses{since(v4_0)};
/// `s.x + 1` resolves as it is, and not to `(s.x AS x) + 1`.
constexpr Behavior kNestedFieldsLoseAlias{since(v3_2)};
/// `xs[0]` is resolved in the same pass as `xs`.
constexpr Behavior kSubscriptsResolveAtOnce{since(v3_2)};
/// The `i` of `xs[i]` is resolved in that pass too.
constexpr Behavior kSubscriptKeysResolveAtOnce{since(v4_1)};
/// A projection that gets more columns for ORDER BY or WHERE keeps its `hidden_output`.
constexpr Behavior kWiderProjectionsKeepHiddenColumns{since(v3_4)};
/// In `HAVING EXISTS (SELECT … max(n) …)`, an outer `n` is first sought in the aggregate's input.
constexpr Behavior kHavingSubqueriesSeeAggregateInput{since(v3_4)};
/// In a subquery of a join's ON, a name that both sides of the join have means the left one.
constexpr Behavior kJoinSubqueriesPreferLeft{between(v3_0, v3_2)};
/// The columns that ORDER BY or WHERE add below come in the order of their ids.
constexpr Behavior kAddedColumnsAreSorted{since(v4_3)};

/// A function that needs no parentheses, unless a column has its name.
ExprRef bare_function(Names parts, Tree& tree) {
  struct Entry {
    std::string_view name;
    Fn id;
    const Behavior* needs = nullptr;
  };
  constexpr Entry kEntries[] = {
      {"current_date", Fn::CurrentDate},
      {"current_timestamp", Fn::CurrentTimestamp},
      {"current_user", Fn::CurrentUser, &kCurrentUserWithoutParentheses},
      {"user", Fn::CurrentUser, &kUserWithoutParentheses},
      {"session_user", Fn::CurrentUser, &kSessionUserWithoutParentheses},
      {"current_time", Fn::CurrentTime, &behavior::kCurrentTimeKeyword},
      {"grouping__id", Fn::GroupingId, &behavior::kGroupingIdIsAFunctionName}};
  for (const Entry& entry : kEntries) {
    if (parts.size() != 1 || !equals_ignoring_case(entry.name, parts[0])) continue;
    if (entry.needs != nullptr && !tree.dialect.has(*entry.needs)) continue;
    const Function& function = builtin(entry.id, tree.dialect);
    const ExprRef call = invoke({tree, function, function.name});
    return tree.alias(call, entry.id == Fn::GroupingId
                                ? entry.name
                                : std::string_view(column_name(call, tree.dialect)));
  }
  return nullptr;
}

ExprRef bind_name(ExprRef expr, Names parts, const ColumnScope& scope, const BindOptions& binding,
                  bool top_level) {
  const bool always_trims = scope.tree.dialect.has(kNestedFieldsLoseAlias);
  if (const ExprRef column = scope.find(parts)) {
    const bool trims = always_trims || (binding.trim_aliases && unaliased(column)->is<GetField>());
    return trims && !top_level ? unaliased(column) : column;
  }
  const ExprRef call = bare_function(parts, scope.tree);
  if (call == nullptr) return expr;
  return top_level && (always_trims || binding.is_item) ? call : unaliased(call);
}

ExprRef bind_view_column(const ViewColumn& wanted, const ColumnScope& scope) {
  const ExprVector found = filtered(scope.columns(), [&](ExprRef column) {
    return scope.tree.dialect.same_name(name_of(column), wanted.name);
  });
  if (found.size() != static_cast<std::size_t>(wanted.count))
    raise(error::kViewColumnGone, scope.tree.origin, {wanted.view, wanted.name});
  return found[wanted.ordinal];
}

ExprRef bind(ExprRef expr, const ColumnScope& scope, const BindOptions& binding, bool top_level) {
  if (expr->resolved) return expr;
  Tree& tree = scope.tree;
  const ScopedValue at(tree.origin, expr->span);
  const auto bind_child = [&](ExprRef child) { return bind(child, scope, binding, false); };
  switch (expr->kind) {
    case ExprKind::UnresolvedAttribute:
      return bind_name(expr, expr->get<UnresolvedAttribute>().parts, scope, binding, top_level);
    case ExprKind::TempResolvedColumn:
      return bind_name(expr, expr->get<TempResolvedColumn>().parts, scope, binding, top_level);
    case ExprKind::ViewColumn: return bind_view_column(expr->get<ViewColumn>(), scope);
    case ExprKind::Lambda:
      if (!all_of(expr->get<Lambda>().variables, is_resolved)) return expr;
      break;
    case ExprKind::UnresolvedExtract: {
      const UnresolvedExtract& extract = expr->get<UnresolvedExtract>();
      // In ORDER BY, and wherever else errors are left for later, every release does it at once.
      const bool at_once = tree.dialect.has(kSubscriptsResolveAtOnce) ||
                           binding.on_error == OnError::LeaveUnresolved;
      const ExprRef container = at_once ? bind_child(extract.child) : extract.child;
      const bool binds_key = tree.dialect.has(kSubscriptKeysResolveAtOnce);
      if (!container->resolved && !at_once) break;
      const ExprRef key = binds_key ? bind_child(extract.key) : extract.key;
      return container->resolved ? extract_value(container, key, tree)
                                 : tree.with_children(expr, {container, key});
    }
    default: break;
  }
  return map_children(expr, tree, bind_child);
}

/// The columns that the expressions read from below `plan` and that it does not pass on.
ExprVector columns_to_add(Exprs exprs, PlanRef plan, PlanRef child) {
  const ColumnSet present(plan->output());
  const ColumnSet available(child->output());
  ExprVector added = filtered(references(exprs), [&](ExprRef column) {
    return !present.contains(column) && available.contains(column);
  });
  if (plan->tree->dialect.has(kAddedColumnsAreSorted)) std::ranges::sort(added, {}, id_of);
  return added;
}

/// A column of the operator that holds a subquery, as an `OuterReference`, or null.
ExprRef find_outer_column(Names parts, PlanRef outer) {
  const bool is_having = outer->is<Having>() && outer->child()->is<Aggregate>() &&
                         outer->tree->dialect.has(kHavingSubqueriesSeeAggregateInput);
  ExprRef found = is_having ? ColumnScope::input_of(outer->child()).try_find(parts) : nullptr;
  if (found == nullptr) {
    found = (outer->is<LateralJoin>() ? ColumnScope::output_of(outer->child())
                                      : ColumnScope::input_of(outer))
                .try_find(parts);
  }
  if (found == nullptr && outer->is<Join>() &&
      outer->tree->dialect.has(kJoinSubqueriesPreferLeft)) {
    found = ColumnScope::output_of(outer->child()).try_find(parts);
  }
  return found != nullptr ? as_outer_reference(found, *outer->tree) : nullptr;
}

}  // namespace

ExprRef bind_columns(ExprRef expr, const ColumnScope& scope, BindOptions binding) {
  try {
    return bind(expr, scope, binding, true);
  } catch (const SqlError& failure) {
    if (binding.on_error == OnError::Raise || failure.kind->nature != ErrorNature::Rejected) throw;
    return expr;
  }
}

ExprRef bind_to_aggregate_input(ExprRef expr, PlanRef aggregate) {
  if (!aggregate->is<Aggregate>()) return expr;
  const ColumnScope scope = ColumnScope::input_of(aggregate);
  return transform_down(expr, scope.tree, kAny<UnresolvedAttribute>, [&](ExprRef node) {
    const auto* name = node->as<UnresolvedAttribute>();
    const ExprRef found = name != nullptr ? scope.try_find(name->parts) : nullptr;
    return found != nullptr ? scope.tree.make(TempResolvedColumn{unaliased(found), name->parts})
                            : node;
  });
}

ExprRef as_outer_reference(ExprRef found, Tree& tree) {
  return transform_up(found, tree, kAny<Attribute>, [&](ExprRef node) {
    return node->is<Attribute>() ? tree.make(OuterReference{{node}}) : node;
  });
}

ExprRef bind_outer_columns(ExprRef expr, PlanRef outer) {
  if (outer == nullptr || expr->resolved) return expr;
  const auto bind_one = [&](ExprRef node) {
    ExprRef found = nullptr;
    if (const auto* name = node->as<UnresolvedAttribute>())
      found = find_outer_column(name->parts, outer);
    const auto* temp = node->as<TempResolvedColumn>();
    if (temp != nullptr && temp->tried) found = find_outer_column(temp->parts, outer);
    return found != nullptr ? found : node;
  };
  return transform_down(expr, *outer->tree, kAny<UnresolvedAttribute, TempResolvedColumn>,
                        bind_one);
}

PlanRef bind_generator(PlanRef plan, PlanRef outer) {
  const ExprRef bound = bind_columns(plan->get<Generate>().generator, ColumnScope::input_of(plan));
  return plan->tree->with(plan, &Generate::generator, bind_outer_columns(bound, outer));
}

PlanRef bind_adding_columns(ExprVector& exprs, PlanRef plan) {
  const ColumnSet present(plan->output());
  if (all_of(exprs, [&](ExprRef expr) { return expr->resolved && present.covers(expr); }))
    return plan;
  const ExprVector original = exprs;
  const ColumnScope scope = ColumnScope::output_of(plan);
  for (ExprRef& expr : exprs) expr = bind_columns(expr, scope, {OnError::LeaveUnresolved});
  if (plan->children.size() != 1 ||
      kAny<Distinct, SubqueryAlias, View, PipeOperator>.any_of(plan->kind))
    return plan;

  Tree& tree = *plan->tree;
  const PlanRef child = bind_adding_columns(exprs, plan->child());
  const PlanRef result = child == plan->child() ? plan : tree.with_children(plan, {child});
  if (!plan->is<Project>() && !plan->is<Aggregate>()) return result;
  const ExprVector added = columns_to_add(exprs, plan, child);
  if (added.empty()) return result;
  if (const auto* project = plan->as<Project>()) {
    const bool keeps_hidden = tree.dialect.has(kWiderProjectionsKeepHiddenColumns);
    const ScopedValue at(tree.origin, plan->span);
    return tree.make(Project{concatenated(project->items, added),
                             child,
                             {keeps_hidden ? project->hidden_output.value : Exprs()}});
  }
  const Aggregate& aggregate = plan->get<Aggregate>();
  const ColumnSet grouped(
      filtered(aggregate.grouping, [](ExprRef key) { return key->is<Attribute>(); }));
  if (grouped.contains_all(added))
    return tree.with(result, &Aggregate::items, concatenated(aggregate.items, added));
  exprs = original;
  return plan;
}

PlanRef with_wider_child(PlanRef plan, Exprs expressions, PlanRef child) {
  Tree& tree = *plan->tree;
  const PlanRef result = tree.with_expressions(
      child == plan->child() ? plan : tree.with_children(plan, {child}), expressions);
  if (child->output().size() == plan->child()->output().size()) return result;
  return tree.make(Project{plan->child()->output(), result});
}

ExprRef bind_select_aliases(ExprRef expr, Exprs items, PlanRef input) {
  Tree& tree = *input->tree;
  return transform_down(expr, tree, kAny<UnresolvedAttribute>, [&](ExprRef node) {
    const auto* name = node->as<UnresolvedAttribute>();
    if (name == nullptr || name->parts.size() != 1) return node;
    const auto is_namesake = [&](ExprRef item) {
      return tree.dialect.same_name(name_of(item), name->parts[0]);
    };
    const ExprVector found =
        any_of(input->output(), is_namesake) ? ExprVector() : filtered(items, is_namesake);
    return found.empty() || !tree.dialect.enabled(setting::kGroupByAliases) ? node : found[0];
  });
}

}  // namespace sqlexplain
