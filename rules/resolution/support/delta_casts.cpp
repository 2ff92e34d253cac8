#include "rules/resolution/support/delta_casts.hpp"

#include "base/function_ref.hpp"
#include "diagnostics/plan_errors.hpp"
#include "diagnostics/write_errors.hpp"
#include "dialect/lake_settings.hpp"
#include "functions/builtins.hpp"
#include "rules/resolution/support/row_changes.hpp"
#include "rules/resolution/support/store_assignment.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// INSERT converts the structs in an array, and the parts of a map, one by one.
constexpr Behavior kInsertEntersCollections{since(v3_3)};
/// UPDATE and MERGE enter a map that cannot be cast as a whole.
constexpr Behavior kUpdateEntersMaps{since(v3_4)};
/// They also match the fields of the structs in a map by name.
constexpr Behavior kUpdateNamesFieldsInMaps{since(v4_0)};
/// An INSERT converts the keys and values of a map one by one.
constexpr Behavior kInsertEntersMaps{since(v3_5)};

using Convert = FunctionRef<ExprRef(ExprRef)>;

[[noreturn]] void refuse(ExprRef value, const Field& field, const Tree& tree) {
  raise(error::kUnsafeAssignment, value->span,
        {field.name, type_name(value->type, tree.dialect), type_name(field.type, tree.dialect)});
}

ExprRef checked_cast(ExprRef cast, const Field& field, const Tree& tree) {
  if (!cast->resolved) refuse(cast->children[0], field, tree);
  return cast;
}

ExprRef policy_cast(ExprRef value, const Field& field, Tree& tree) {
  if (tree.dialect.value(setting::kStoreAssignment) == "STRICT" &&
      !can_up_cast(value->type, field.type))
    refuse(value, field, tree);
  return checked_cast(assignment_cast(value, field.type, tree), field, tree);
}

ExprRef member(ExprRef value, std::size_t index, Tree& tree) {
  return tree.make(GetField{value, static_cast<int>(index), value->type.fields()[index].name});
}

ExprRef each_element(ExprRef array, std::string_view variable_name, Convert convert, Tree& tree) {
  const ExprRef variable = tree.make(LambdaVariable{
      variable_name, tree.new_id(), array->type.element(), array->type.contains_null()});
  return make_call(tree, Fn::ArrayTransform,
                   {array, tree.make(Lambda{convert(variable), {variable}})});
}

ExprRef each_part(ExprRef map, Type to, FunctionRef<ExprRef(ExprRef, Type)> convert, Tree& tree) {
  const auto part = [&](Fn getter, std::string_view name, Type wanted) {
    const ExprRef items = make_call(tree, getter, {map});
    if (items->type.element() == wanted) return items;
    return each_element(
        items, name, [&](ExprRef item) { return convert(item, wanted); }, tree);
  };
  return make_call(tree, Fn::MapFromArrays,
                   {part(Fn::MapKeys, "key", to.key()), part(Fn::MapValues, "value", to.value())});
}

/// Fields beyond the table's stay, for schema evolution to add.
ExprRef inserted_struct(ExprRef value, const Field& column, Tree& tree) {
  const List<Field> wanted = column.type.fields();
  if (value->type.fields().size() < wanted.size())
    raise(error::kMissingFields, value->span, {column.name});
  ExprVector arguments;
  for (std::size_t i = 0; i < value->type.fields().size(); ++i) {
    ExprRef part = member(value, i, tree);
    if (i < wanted.size() && part->type.is_struct()) {
      if (!wanted[i].type.is_struct()) refuse(part, wanted[i], tree);
      part = inserted_struct(part, wanted[i], tree);
    } else if (i < wanted.size()) {
      part = policy_cast(part, wanted[i], tree);
    }
    if (i >= wanted.size() &&
        field_named(column.type, value->type.fields()[i].name, tree.dialect) != nullptr)
      raise(error::kExtraFields, value->span, {column.name});
    const Field& named = i < wanted.size() ? wanted[i] : value->type.fields()[i];
    append(arguments, Exprs{tree.string_literal(named.name), part});
  }
  return make_call(tree, Fn::NamedStruct, arguments);
}

ExprRef inserted_structs(ExprRef array, const Field& column, Tree& tree) {
  const ExprRef element = tree.make(LambdaVariable{
      "elementVar", tree.new_id(), array->type.element(), array->type.contains_null()});
  const ExprRef index = tree.make(LambdaVariable{"indexVar", tree.new_id(), kInt, false});
  const ExprRef body = inserted_struct(make_call(tree, Fn::ArrayItem, {array, index}),
                                       {column.name, column.type.element()}, tree);
  return make_call(tree, Fn::ArrayTransform, {array, tree.make(Lambda{body, {element, index}})});
}

bool holds_structs(Type type) { return type.is_array() && type.element().is_struct(); }

struct Update {
  ExprRef converted(ExprRef value, const Field& field) const {
    const Type from = value->type;
    const Type to = field.type;
    if (is_null_literal(value) && from.is_null()) return tree.null_literal(to);
    if (tree.same_type(from, to)) return value;
    const bool by_name = tree.dialect.enabled(setting::kDeltaStructsByName);
    const auto inner = [&](ExprRef part, Type type) { return converted(part, {field.name, type}); };
    if (holds_structs(from) && holds_structs(to)) {
      return each_element(
          value, "element", [&](ExprRef item) { return inner(item, to.element()); }, tree);
    }
    if (from.is_map() && to.is_map() && tree.dialect.has(kUpdateEntersMaps)) {
      const bool names_fields = by_name && tree.dialect.has(kUpdateNamesFieldsInMaps) &&
                                contains_kind(from, TypeKind::Struct) &&
                                contains_kind(to, TypeKind::Struct);
      if (names_fields || !can_cast(from, to, CastMode::Legacy, tree.dialect))
        return each_part(value, to, inner, tree);
    }
    if (from.is_struct() && to.is_struct() && by_name) return by_field_names(value, field);
    if (!tree.dialect.enabled(setting::kDeltaCastsFollowAnsiMode))
      return policy_cast(value, field, tree);
    return checked_cast(tree.implicit_cast(value, to, /*has_time_zone=*/true), field, tree);
  }

  ExprRef by_field_names(ExprRef value, const Field& field) const {
    const List<Field> given = value->type.fields();
    const auto is_known = [&](const Field& part) {
      return field_named(field.type, part.name, tree.dialect) != nullptr;
    };
    if (!all_of(given, is_known) || (given.size() != field.type.fields().size() && !evolves)) {
      raise(
          error::kDeltaStructMismatch, value->span,
          {field.name, type_name(value->type, tree.dialect), type_name(field.type, tree.dialect)});
    }
    ExprVector arguments;
    for (const Field& part : field.type.fields()) {
      const Field* source = field_named(value->type, part.name, tree.dialect);
      arguments.push_back(tree.string_literal(part.name));
      arguments.push_back(source == nullptr
                              ? tree.null_literal(part.type)
                              : converted(member(value, source - given.begin(), tree), part));
    }
    return make_call(tree, Fn::NamedStruct, arguments);
  }

  bool evolves;
  Tree& tree;
};

}  // namespace

ExprRef delta_inserted(ExprRef value, const Field& column, Tree& tree) {
  const Type from = value->type;
  const Type to = column.type;
  if (from == to) return value;
  if (from.is_struct() && to.is_struct()) return inserted_struct(value, column, tree);
  if (tree.dialect.has(kInsertEntersCollections)) {
    if (holds_structs(from) && holds_structs(to) && from.contains_null() == to.contains_null())
      return inserted_structs(value, column, tree);
    if (from.is_map() && to.is_map() && !same_structure(from, to, true) &&
        tree.dialect.has(kInsertEntersMaps)) {
      const auto inner = [&](ExprRef part, Type type) {
        return delta_inserted(part, {column.name, type}, tree);
      };
      return each_part(value, to, inner, tree);
    }
  }
  return policy_cast(value, column, tree);
}

ExprRef delta_updated(ExprRef value, const Field& field, bool evolves, Tree& tree) {
  return Update{evolves, tree}.converted(value, {field.name, tree.without_char_types(field.type)});
}

}  // namespace sqlexplain
