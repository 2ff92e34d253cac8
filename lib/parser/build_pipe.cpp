#include "base/text.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/settings.hpp"
#include "functions/internal_calls.hpp"
#include "parser/builder.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// Keeps an alias on the outside.
ExprRef as_pipe_item(ExprRef item, std::string_view clause, Tree& tree) {
  const ScopedValue at(tree.origin, item->span);
  if (item->is<UnresolvedAlias>()) item = item->children[0];
  const InternalCall kind =
      clause == "AGGREGATE" ? InternalCall::PipeAggregate : InternalCall::PipeItem;
  if (!item->is<Alias>())
    return tree.make(UnresolvedAlias{make_internal(kind, item, clause, tree)});
  return tree.with_children(item, {make_internal(kind, item->children[0], clause, tree)});
}

ExprVector build_pipe_items(Syntax items, std::string_view clause, Tree& tree) {
  return mapped(build_items(items, tree),
                [&](ExprRef item) { return as_pipe_item(item, clause, tree); });
}

PlanRef selected(Syntax select, PlanRef input, Tree& tree) {
  const ExprVector items = mapped(build_items(select[Tag::Items], tree), [&](ExprRef item) {
    return is_named(item) && !item->is<Alias>() ? item : as_pipe_item(item, "SELECT", tree);
  });
  PlanRef plan = tree.make(Project{items, input});
  if (select.has(Tag::Distinct)) plan = tree.make(Distinct{plan});
  if (const Syntax windows = select[Tag::Windows])
    plan = tree.with(with_windows(windows, plan, tree), &WindowDefinitions::of_pipe, true);
  return with_hints(select, plan, tree);
}

ExprRef column_named(Syntax name, Tree& tree) {
  const ScopedValue at(tree.origin, name.span());
  return tree.make(UnresolvedAttribute{{build_name(name, tree)}});
}

/// Each assignment is a projection of its own, so it sees those before it.
PlanRef assigned(Syntax step, PlanRef plan, Tree& tree) {
  for (const Syntax assignment : step) {
    const ScopedValue at(tree.origin, assignment.span());
    const ExprRef value =
        tree.alias(build_expression(assignment[1], tree), build_name(assignment[0], tree));
    const ExprRef star = tree.make(
        Star{{}, {{column_named(assignment[0], tree)}}, {as_pipe_item(value, "SET", tree)}});
    plan = tree.make(Project{{star}, plan});
  }
  return plan;
}

PlanRef without_columns(Syntax names, PlanRef input, Tree& tree) {
  const ExprVector columns = mapped(names, [&](Syntax name) { return column_named(name, tree); });
  return tree.make(Project{{tree.make(Star{{}, {columns}})}, input});
}

void check_grouped(ExprRef expr) {
  for_each(expr, kEverything, [](ExprRef node) {
    const auto* call = node->as<UnresolvedFunction>();
    const bool asks_for_set =
        call != nullptr && call->arguments.size() == 1 &&
        contains(Names{"grouping", "grouping_id"}, to_lower(join(call->name, ".")));
    if (asks_for_set || node->is<GroupingSet>())
      raise(error::kNotAllowed, node->span, {"ROLLUP, CUBE or a grouping set after |> AGGREGATE"});
    if (node->is<WindowSpec>())
      raise(error::kNotAllowed, node->span, {"a window function after |> AGGREGATE"});
  });
}

/// The grouping keys come first among the columns.
PlanRef aggregated(Syntax step, PlanRef input, Tree& tree) {
  const ExprVector values = build_pipe_items(step[Tag::Items], "AGGREGATE", tree);
  const Syntax group_by = step[Tag::GroupBy];
  if (!group_by) return tree.make(Aggregate{{}, values, input});
  ExprVector keys = build_aggregate(group_by, {}, input, tree)->expressions.to_vector();
  if (keys.size() == 1 && equals_ignoring_case(group_by[0].text(), "all"))
    raise(error::kNotAllowed, group_by.span(), {"GROUP BY ALL after |> AGGREGATE"});
  for (const ExprRef expr : concatenated(keys, values)) check_grouped(expr);
  ExprVector items;
  for (ExprRef& key : keys) {
    const ScopedValue at(tree.origin, key->span);
    ExprRef item = key;
    if (const auto* ordinal = key->as<UnresolvedOrdinal>()) {
      item =
          make_internal(InternalCall::PipeOrdinal, tree.int_literal(ordinal->position), "", tree);
      key = tree.make(UnresolvedOrdinal{std::ssize(items) + 1});
    } else if (literal_value(key, kInt) != nullptr &&
               tree.dialect.enabled(setting::kGroupByOrdinal)) {
      // A rule makes the ordinal later.
      item = make_internal(InternalCall::PipeOrdinal, key, "", tree);
      key = tree.int_literal(std::ssize(items) + 1);
    }
    items.push_back(is_named(item) ? item : tree.make(UnresolvedAlias{item}));
  }
  return tree.make(Aggregate{keys, concatenated(items, values), input});
}

PlanRef organized(Syntax clauses, PlanRef input, Tree& tree) {
  const std::size_t limits = (clauses.has(Tag::Limit) ? 1 : 0) + (clauses.has(Tag::Offset) ? 1 : 0);
  if (clauses.has(Tag::Windows))
    raise(error::kNotAllowed, clauses.span(), {"a WINDOW clause that does not follow |> SELECT"});
  if (limits > 0 && limits < clauses.size())
    raise(error::kNotAllowed, clauses.span(), {"an ordering and a limit after one |>"});
  return with_organization(clauses, tree.make(PipeOperator{input}), tree);
}

PlanRef with_step(Syntax step, PlanRef input, Tree& tree) {
  const ScopedValue at(tree.origin, step.span());
  const Syntax clause = step[0];
  if (equals_ignoring_case(step.text_of(step.token(1)), "AGGREGATE"))
    return aggregated(step, input, tree);
  switch (clause.tag()) {
    case Tag::Select: return selected(clause, input, tree);
    case Tag::Items:
      return tree.make(Project{
          concatenated(ExprVector{tree.make(Star{})}, build_pipe_items(clause, "EXTEND", tree)),
          input});
    case Tag::Assignment: return assigned(step, input, tree);
    case Tag::NameList: return without_columns(clause, input, tree);
    case Tag::Name: return tree.make(SubqueryAlias{{build_name(clause, tree)}, input});
    case Tag::Where:
      return tree.make(Filter{build_expression(clause[0], tree), tree.make(PipeOperator{input})});
    case Tag::Sample: return with_sample(clause, input, tree);
    case Tag::SetOperator:
      return build_set_operation(clause, input, build_query(step[1], tree), tree);
    case Tag::Organization: return organized(clause, input, tree);
    default: return with_extensions(step, input, tree);
  }
}

}  // namespace

PlanRef build_piped(Syntax chain, Tree& tree) {
  PlanRef plan = nullptr;
  for (const Syntax part : chain)
    plan = plan == nullptr ? build_query(part, tree) : with_step(part, plan, tree);
  return plan;
}

}  // namespace sqlexplain
