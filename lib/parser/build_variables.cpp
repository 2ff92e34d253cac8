#include "base/text.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "parser/builder.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

List<Names> build_variable_names(Syntax list, Tree& tree) {
  return tree.arena.keep(mapped(list, [&](Syntax name) { return build_names(name, tree); }));
}

PlanRef one_row_of(Exprs items, Tree& tree) {
  return tree.make(Project{items, tree.make(OneRow{})});
}

bool is_default_keyword(ExprRef item) {
  const auto* name = item->as<UnresolvedAttribute>();
  return name != nullptr && name->parts.size() == 1 &&
         equals_ignoring_case(name->parts[0], "DEFAULT");
}

/// Takes DEFAULT out of the outermost select list or a single row of VALUES, and notes where it
/// was.
PlanRef without_defaults(PlanRef query, std::vector<std::size_t>& positions) {
  if (kAny<GlobalLimit, LocalLimit, Offset, Sort, SubqueryAlias>.any_of(query->kind))
    return map_children(query, [&](PlanRef child) { return without_defaults(child, positions); });
  const auto* values = query->as<InlineTable>();
  if (!query->is<Project>() && (values == nullptr || values->rows.size() != 1)) return query;
  ExprVector items = query->expressions.to_vector();
  for (std::size_t i = 0; i < items.size() && !items[i]->is<Star>(); ++i) {
    if (!is_default_keyword(items[i])) continue;
    positions.push_back(i);
    const ExprRef stand_in = query->tree->boolean_literal(true);
    items[i] = values != nullptr ? stand_in : query->tree->alias(stand_in, "DEFAULT");
  }
  return query->tree->with_expressions(query, items);
}

SetVariables build_set_from_query(Syntax list, Syntax query, Tree& tree) {
  std::size_t uses = 0;
  bool names_column = false;
  for (std::size_t i = 0; i < query.token_count(); ++i) {
    if (!query.token(i).is("DEFAULT") || query.token(i + 1).is(".")) continue;
    ++uses;
    // As in `AS t(default)`.
    names_column |= i > 2 && query.token(i - 1).is("(") && query.token(i - 3).is("AS");
  }
  const PlanRef plan = build_query(query, tree);
  std::vector<std::size_t> positions;
  const PlanRef plain = without_defaults(plan, positions);
  // A column of that name wins, and a DEFAULT in any other place can only be a column.
  if (positions.empty() || names_column) return {build_variable_names(list, tree), {}, plan};
  if (uses > positions.size() || plan->has(kAny<UnresolvedRelation>))
    raise(error::kUnsupported, query.span(), {"a DEFAULT that may be a column"});
  return {build_variable_names(list, tree), tree.arena.keep(positions), plain};
}

}  // namespace

DeclareVariables build_declare(Syntax command, Tree& tree) {
  const List<Names> names = build_variable_names(command[Tag::List], tree);
  const Syntax written = command[Tag::DefaultValue];
  const Syntax type = command[command.size() - (written ? 2 : 1)];
  const bool has_type = !type.is(Tag::List);
  if (!written && !has_type)
    raise(error::kNotAllowed, command.span(), {"a variable with neither a type nor a default"});
  ExprRef value = written ? build_expression(written[0], tree) : tree.null_literal();
  const ScopedValue at(tree.origin, (written ? written[0] : type).span());
  if (has_type && has_char_type(build_type(type, tree)))
    raise(error::kUnsupported, type.span(), {"a variable of CHAR or VARCHAR"});
  if (has_type) value = build_cast(value, type, false, tree);
  return {names, command.has(Tag::Replace), has_type,
          one_row_of({tree.alias(value, names[0].back())}, tree)};
}

SetVariables build_set_variables(Syntax command, Tree& tree) {
  if (const Syntax list = command[Tag::List])
    return build_set_from_query(list, command.last(), tree);
  std::vector<Names> names;
  std::vector<std::size_t> defaulted;
  ExprVector items;
  for (const Syntax assignment : command) {
    const ScopedValue at(tree.origin, assignment.span());
    const bool is_default = equals_ignoring_case(assignment[1].text(), "DEFAULT");
    if (is_default) defaulted.push_back(names.size());
    names.push_back(build_names(assignment[0], tree));
    const ExprRef value =
        is_default ? tree.boolean_literal(true) : build_expression(assignment[1], tree);
    items.push_back(is_named(value) ? value : tree.alias(value, names.back().back()));
  }
  return {tree.arena.keep(names), tree.arena.keep(defaulted), one_row_of(items, tree)};
}

ExecuteImmediate build_execute_immediate(Syntax command, Tree& tree) {
  ExprVector items = concatenated(Exprs{build_expression(command[0], tree)},
                                  build_expressions(command[Tag::Items], tree));
  for (ExprRef& item : items) {
    const ScopedValue at(tree.origin, item->span);
    if (!item->is<Alias>() && !item->is<UnresolvedAttribute>()) item = tree.alias(item, "");
  }
  return {build_variable_names(command[Tag::Columns], tree), one_row_of(items, tree)};
}

Condition build_block_condition(Syntax part, Tree& tree) {
  const ScopedValue at(tree.origin, part[0].span());
  return {!part.token().is("CASE") && !part.token().is("WHEN"),
          one_row_of({tree.alias(build_expression(part[0], tree), "condition")}, tree)};
}

}  // namespace sqlexplain
