#include "rules/resolution/support/store_assignment.hpp"

#include "base/text.hpp"
#include "catalog/providers.hpp"
#include "diagnostics/plan_errors.hpp"
#include "diagnostics/write_errors.hpp"
#include "dialect/settings.hpp"
#include "functions/builtins.hpp"
#include "print/printer.hpp"
#include "rules/resolution/support/char_lengths.hpp"
#include "rules/resolution/support/null_checks.hpp"
#include "rules/resolution/support/row_changes.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// An INSERT renames every column, but casts only those of another type.
constexpr Behavior kInsertsSkipNeedlessCasts{since(v4_1)};
/// An INSERT rebuilds a struct, array or map from its parts, instead of casting it whole.
constexpr Behavior kInsertsAssignFieldByField{since(v3_5)};
/// A value for a NOT NULL column is checked after its cast, and not before.
constexpr Behavior kNullCheckFollowsCast{since(v4_1)};
/// A column that is matched by name keeps its own letter case below its alias.
constexpr Behavior kRenamesOnlyByAlias{since(v4_1)};
/// A map whose keys or values need no conversion is not rebuilt from them.
constexpr Behavior kInsertsKeepFittingMaps{since(v4_0)};

bool can_write(Type from, Type to, bool strict, const Tree& tree) {
  if (from.is_nested() && from.kind() == to.kind()) {
    if (from.fields().size() != to.fields().size()) return false;
    for (std::size_t i = 0; i < from.fields().size(); ++i) {
      const Field& source = from.fields()[i];
      const Field& target = to.fields()[i];
      if ((source.nullable && !target.nullable) ||
          !can_write(source.type, target.type, strict, tree))
        return false;
    }
    return true;
  }
  if (from.is_null()) return !strict;
  if (!from.is_atomic() || !to.is_atomic()) return tree.same_type(from, to);
  return strict ? can_up_cast(from, to) : can_store_assign(from, to, tree.dialect);
}

bool has_exact_number(Type type) {
  return type.is_integral() || type.is_decimal() ||
         any_of(type.fields(), [](const Field& field) { return has_exact_number(field.type); });
}

/// A column of the table, or a part of one.
struct Target {
  std::string_view name;
  /// With its CHAR and VARCHAR.
  Type declared;
  bool nullable = true;
  FieldMatch match = FieldMatch::ByPosition;

  Target part(const Field& field) const { return {name, field.type, field.nullable, match}; }
};

/// Whether the structs in two types of the same shape name their fields alike, in the same order.
bool names_line_up(Type from, Type to, const Dialect& dialect) {
  for (std::size_t i = 0; i < from.fields().size() && i < to.fields().size(); ++i) {
    const Field& source = from.fields()[i];
    const Field& target = to.fields()[i];
    // `struct(1, 2)` makes these names up, and they match any.
    const bool is_made_up = source.name == formatted("col{}", i + 1);
    if (!(is_made_up || dialect.same_name(source.name, target.name)) ||
        !names_line_up(source.type, target.type, dialect))
      return false;
  }
  return true;
}

ExprRef converted(ExprRef value, const Target& target, bool same_label, Tree& tree);

[[noreturn]] void refuse(ExprRef value, const Target& target, const Tree& tree) {
  raise(error::kUnsafeAssignment, value->span,
        {target.name, type_name(value->type, tree.dialect),
         type_name(target.declared, tree.dialect)});
}

ExprRef converted_struct(ExprRef value, const Target& target, Tree& tree) {
  const List<Field> fields = target.declared.fields();
  if (value->type.fields().size() != fields.size()) {
    raise(value->type.fields().size() > fields.size() ? error::kExtraFields : error::kMissingFields,
          value->span, {target.name});
  }
  ExprVector values;
  const List<Field> given = value->type.fields();
  for (const Field& field : fields) {
    const bool by_name = target.match == FieldMatch::ByName;
    const Field* source =
        by_name ? field_named(value->type, field.name, tree.dialect) : &given[values.size()];
    if (source == nullptr)
      raise(error::kNoDataForColumn, value->span, {dotted({target.name, field.name})});
    const ExprRef member =
        tree.make(GetField{value, static_cast<int>(source - given.begin()), source->name});
    values.push_back(
        converted(member, target.part(field), by_name || source->name == field.name, tree));
  }
  return rebuilt_struct(value, fields, values, tree);
}

/// The variable for the key of a map, which is never NULL.
constexpr std::string_view kKey = "key";

/// Gives the array itself if no element changes, unless `always`.
ExprRef converted_elements(ExprRef array, std::string_view variable_name, const Target& element,
                           bool always, Tree& tree) {
  const ExprRef variable =
      tree.make(LambdaVariable{variable_name, tree.new_id(), array->type.element(),
                               array->type.contains_null() && variable_name != kKey});
  const ExprRef body = converted(variable, element, true, tree);
  return body == variable && !always
             ? array
             : make_call(tree, Fn::ArrayTransform, {array, tree.make(Lambda{body, {variable}})});
}

ExprRef converted_map(ExprRef map, const Target& target, Tree& tree) {
  const bool always = !tree.dialect.has(kInsertsKeepFittingMaps);
  const ExprRef keys = make_call(tree, Fn::MapKeys, {map});
  const ExprRef values = make_call(tree, Fn::MapValues, {map});
  const ExprRef new_keys =
      converted_elements(keys, kKey, target.part(target.declared.fields()[0]), always, tree);
  const ExprRef new_values =
      converted_elements(values, "value", target.part(target.declared.fields()[1]), always, tree);
  return new_keys == keys && new_values == values
             ? map
             : make_call(tree, Fn::MapFromArrays, {new_keys, new_values});
}

ExprRef converted(ExprRef value, const Target& target, bool same_label, Tree& tree) {
  const Dialect& dialect = tree.dialect;
  const Type type = tree.without_char_types(target.declared);
  const bool by_field = dialect.has(kInsertsAssignFieldByField);
  if (!target.nullable && type.is_atomic() && dialect.has(kNullCheckFollowsCast)) {
    const Target unchecked{target.name, target.declared, true, target.match};
    return without_nulls(converted(value, unchecked, same_label, tree), target.name, tree);
  }
  if (!target.nullable) value = without_nulls(value, target.name, tree);
  if (by_field && type.is_nested() && type.kind() == value->type.kind()) {
    if (type.is_array())
      return converted_elements(value, "element", target.part(target.declared.fields()[0]), false,
                                tree);
    return type.is_map() ? converted_map(value, target, tree)
                         : converted_struct(value, target, tree);
  }
  const bool fits = tree.same_type(value->type, by_field ? target.declared : type);
  if (fits && (same_label || dialect.has(kInsertsSkipNeedlessCasts))) return value;
  const std::string_view policy = dialect.value(setting::kStoreAssignment);
  if (policy != "LEGACY" &&
      (!can_write(value->type, type, policy == "STRICT", tree) ||
       (target.match == FieldMatch::ByName && !names_line_up(value->type, type, dialect))))
    refuse(value, target, tree);
  ExprRef stored = assignment_cast(value, type, tree);
  if (policy == "ANSI" && has_exact_number(type) && !can_up_cast(value->type, type))
    stored = tree.with(stored, &Cast::checked_for, {target.name});
  return with_char_lengths(stored, target.declared, CharUse::Write, tree);
}

}  // namespace

ExprRef assignment_cast(ExprRef value, Type to, Tree& tree) {
  const std::string_view policy = tree.dialect.value(setting::kStoreAssignment);
  const CastMode mode = policy == "ANSI"     ? CastMode::Ansi
                        : policy == "LEGACY" ? CastMode::Legacy
                                             : tree.session_cast_mode();
  return tree.make(Cast{.child = value,
                        .to = to,
                        .mode = mode,
                        .has_time_zone = true,
                        .inserted_by = {tree.running_rule}});
}

ExprRef assigned(ExprRef value, ExprRef column, Tree& tree, FieldMatch match) {
  const Metadata metadata = metadata_of(column);
  const Target target{name_of(column), metadata.char_type ? metadata.char_type : column->type,
                      column->nullable, match};
  const bool same_label = name_of(value) == target.name && metadata_of(value) == metadata;
  const ExprRef stored = converted(value, target, same_label, tree);
  const bool renames = tree.dialect.has(kInsertsSkipNeedlessCasts) ||
                       (column->type.is_nested() && tree.dialect.has(kInsertsAssignFieldByField));
  return stored == value && !renames
             ? value
             : tree.make(Alias{stored, target.name, tree.new_id(), {}, true, metadata});
}

ExprRef updated(ExprRef value, const Field& field, Tree& tree) {
  if (!fits_as_it_is(value->type, field.type))
    value =
        converted(value, {field.name, field.type, field.nullable, FieldMatch::ByName}, true, tree);
  return field.nullable ? value : without_nulls(value, field.name, tree);
}

ExprRef matched_by_name(ExprRef given, ExprRef column, Tree& tree) {
  return tree.dialect.has(kRenamesOnlyByAlias)
             ? given
             : tree.with(given, &Attribute::name, name_of(column));
}

bool fits_as_it_is(Type data, Type declared) {
  if (!data.is_nested() || data.kind() != declared.kind()) return data == declared;
  if (data.fields().size() != declared.fields().size()) return false;
  std::size_t index = 0;
  return all_of(data.fields(), [&](const Field& given) {
    const Field& wanted = declared.fields()[index++];
    return given.name == wanted.name && (wanted.nullable || !given.nullable) &&
           fits_as_it_is(given.type, wanted.type);
  });
}

void refuse_legacy_policy(const Relation& table, PlanRef statement) {
  if (statement->tree->dialect.value(setting::kStoreAssignment) != "LEGACY") return;
  // The other formats may take the write out of Spark's hands.
  if (table.provider != &provider::kIceberg)
    raise(error::kUnsupported, statement->span, {"the policy LEGACY for this format"});
  raise(error::kLegacyPolicyForV2, statement->span, {table.name.name});
}

}  // namespace sqlexplain
