#include "rules/resolution/support/column_scope.hpp"

#include "base/text.hpp"
#include "diagnostics/plan_errors.hpp"
#include "functions/builtins.hpp"
#include "print/printer.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// In `SELECT k FROM (SELECT b.k FROM a JOIN b USING (k))`, the outer `k` is not found.
constexpr Behavior kSelectedKeysStayHidden{between(v3_2, v3_3)};

constexpr std::size_t kWideScope = 200;
constexpr int kSearchesBeforeIndex = 50;

std::string dotted_column(ExprRef column) {
  return dotted(concatenated(qualifier_of(column), Names{name_of(column)}));
}

ExprRef find_field(ExprRef container, Type fields, ExprRef key, Tree& tree) {
  const Value* name = literal_value(key, kString);
  if (name == nullptr)
    raise(error::kFieldNameNotText, tree.origin, {column_name(key, tree.dialect)});
  int found = -1;
  for (std::size_t i = 0; i < fields.fields().size(); ++i) {
    if (!tree.dialect.same_name(fields.fields()[i].name, name->text())) continue;
    if (found >= 0)
      raise(error::kAmbiguousField, tree.origin, {name->text(), type_name(fields, tree.dialect)});
    found = static_cast<int>(i);
  }
  if (found >= 0) return tree.make(GetField{container, found, name->text()});
  raise_with_suggestions(
      error::kUnknownField, tree.origin, {name->text(), type_name(fields, tree.dialect)},
      similar_names(name->text(),
                    mapped(fields.fields(), [](const Field& field) { return field.name; })));
}

}  // namespace

ColumnScope ColumnScope::output_of(PlanRef plan) {
  return {*plan->tree, plan->output(), plan->hidden_output()};
}

ColumnScope ColumnScope::input_of(PlanRef plan) {
  Tree& tree = *plan->tree;
  if (const auto* lateral = plan->as<LateralJoin>();
      lateral != nullptr && lateral->right->resolved) {
    return {tree,
            tree.arena.keep(concatenated(lateral->left->output(),
                                         lateral->right->get<Subquery>().plan.value->output()))};
  }
  if (plan->children.size() == 1) return output_of(plan->child());
  ExprVector hidden;
  for (const PlanRef child : plan->children) append(hidden, child->hidden_output());
  return {tree, tree.arena.keep(input_columns(plan)), tree.arena.keep(hidden)};
}

ExprVector ColumnScope::named(Exprs columns, std::string_view name) const {
  const auto matches = [&](ExprRef column) {
    return column->is<Attribute>() && tree.dialect.same_name(column->get<Attribute>().name, name);
  };
  if (columns.begin() != columns_.begin() || columns.size() < kWideScope ||
      ++searches_ < kSearchesBeforeIndex) {
    return filtered(columns, matches);
  }
  if (index_.empty()) {
    for (const ExprRef column : columns) index_[to_lower(name_of(column))].push_back(column);
  }
  return filtered(index_[to_lower(name)], matches);
}

ExprRef ColumnScope::find_among(Exprs columns, Names parts) const {
  // The longest qualifier wins: `a.b` is a column of the table `a` before it is a struct's field.
  for (std::size_t index = parts.size(); index-- > 0;) {
    ExprVector found;
    for (const ExprRef column : named(columns, parts[index])) {
      const auto is_same = [&](ExprRef other) {
        return id_of(other) == id_of(column) && qualifier_of(other) == qualifier_of(column);
      };
      if (has_qualifier(column, parts.take(index), tree.dialect) && !any_of(found, is_same))
        found.push_back(column);
    }
    const auto is_hidden = [](ExprRef column) { return metadata_of(column).qualified_only; };
    if ((found.size() > 1 && !all_of(found, is_hidden)) ||
        (index == 0 && tree.dialect.has(kSelectedKeysStayHidden))) {
      std::erase_if(found, is_hidden);
    }
    if (found.empty()) continue;
    if (found.size() > 1)
      raise(error::kAmbiguousColumn, tree.origin,
            {dotted(parts), join(mapped(found, dotted_column), " or ")});
    Attribute column = found[0]->get<Attribute>();
    column.name = parts[index];
    const ExprRef value = extract_fields(tree.make(column), parts.drop(index + 1), tree);
    return index + 1 == parts.size() ? value : tree.alias(value, parts.back());
  }
  return nullptr;
}

ExprRef ColumnScope::find(Names parts) const {
  const ExprRef visible = find_among(columns_, parts);
  return visible != nullptr || hidden_.empty() ? visible : find_among(hidden_, parts);
}

ExprRef ColumnScope::try_find(Names parts) const {
  try {
    return find(parts);
  } catch (const SqlError&) {
    return nullptr;
  }
}

bool is_bare_name(ExprRef expr, std::string_view word) {
  const auto* name = expr->as<UnresolvedAttribute>();
  return name != nullptr && name->parts.size() == 1 && equals_ignoring_case(name->parts[0], word);
}

bool name_ends_with(Names name, Names ending, const Dialect& dialect) {
  if (ending.size() > name.size()) return false;
  const Names last = name.drop(name.size() - ending.size());
  for (std::size_t i = 0; i < ending.size(); ++i) {
    if (!dialect.same_name(last[i], ending[i])) return false;
  }
  return true;
}

bool has_qualifier(ExprRef column, Names qualifier, const Dialect& dialect) {
  return name_ends_with(qualifier_of(column), qualifier, dialect);
}

ExprRef extract_value(ExprRef container, ExprRef key, Tree& tree) {
  const Type type = container->type;
  if (type.is_struct()) return find_field(container, type, key, tree);
  if (type.element().is_struct() && literal_value(key, kString) != nullptr)
    return find_field(container, type.element(), key, tree);
  if (type.is_nested())
    return make_call(tree, type.is_array() ? Fn::ArrayItem : Fn::MapValue, {container, key});
  raise(error::kNothingToExtract, tree.origin,
        {column_name(container, tree.dialect), type_name(type, tree.dialect)});
}

ExprRef extract_fields(ExprRef container, Names fields, Tree& tree) {
  for (const std::string_view field : fields)
    container = extract_value(container, tree.string_literal(field), tree);
  return container;
}

}  // namespace sqlexplain
