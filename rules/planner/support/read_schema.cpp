#include "rules/planner/support/read_schema.hpp"

#include <map>

#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {
namespace {

/// Which parts of a value are read.
struct Use {
  bool whole = false;
  /// By the position of the field.
  std::map<int, Use> fields;
};

using ColumnUses = std::map<ExprId, Use>;

void note_uses(ExprRef expr, ColumnUses& uses);

/// The entry for a column or a path into one. Null for any other expression.
Use* use_of(ExprRef expr, ColumnUses& uses) {
  if (is_attribute(expr)) return &uses[id_of(expr)];
  const bool picks_item = is_call(expr, Fn::ArrayItem) || is_call(expr, Fn::MapValue);
  Use* outer = picks_item || expr->is<GetField>() ? use_of(expr->children[0], uses) : nullptr;
  if (outer == nullptr) return nullptr;
  if (picks_item) note_uses(expr->children[1], uses);
  return picks_item ? outer : &outer->fields[expr->get<GetField>().ordinal];
}

void note_uses(ExprRef expr, ColumnUses& uses) {
  // A test for NULL needs any one field, and those that are read anyway will do.
  const bool tests_null = is_call(expr, Fn::IsNull) || is_call(expr, Fn::IsNotNull);
  if (Use* use = use_of(tests_null ? expr->children[0] : expr, uses)) {
    use->whole = use->whole || !tests_null;
    return;
  }
  for (const ExprRef child : expr->children) note_uses(child, uses);
}

Type pruned(Type type, const Use& use, Tree& tree) {
  if (use.whole || use.fields.empty()) return type;
  if (type.is_array()) return tree.array_of(pruned(type.element(), use, tree));
  if (type.is_map()) return tree.map_of(type.key(), pruned(type.value(), use, tree));
  return tree.struct_of(mapped(use.fields, [&](const auto& entry) {
    Field field = type.fields()[entry.first];
    field.type = pruned(field.type, entry.second, tree);
    return field;
  }));
}

}  // namespace

Type pruned_schema(Exprs columns, Exprs items, Exprs filters, Tree& tree) {
  ColumnUses uses;
  for (const ExprRef expr : concatenated(items, filters)) note_uses(expr, uses);
  return tree.struct_of(mapped(columns, [&](ExprRef column) {
    return Field{name_of(column), pruned(column->type, uses[id_of(column)], tree)};
  }));
}

}  // namespace sqlexplain::planner
