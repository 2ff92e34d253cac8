#include "functions/structs.hpp"

#include "diagnostics/collection_errors.hpp"
#include "dialect/behaviors.hpp"
#include "functions/rows.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// In `struct(a AS b)`, the alias names its field at once.
constexpr Behavior kStructNamesAliases{since(v3_5)};
/// So does the string in `struct(s['c'])`.
constexpr Behavior kStructNamesKeys{since(v3_4)};
/// In `struct(a)`, a column names its field before it is resolved.
constexpr Behavior kStructNamesUnresolvedColumns{since(v3_1)};
/// When `struct` is called by name, a field taken from another struct keeps its name.
constexpr Behavior kStructNamesResolvedFields{since(v4_0)};

ExprRef field_name(Tree& tree, ExprRef value, std::size_t index) {
  const Dialect& dialect = tree.dialect;
  if (const auto* column = value->as<UnresolvedAttribute>();
      column != nullptr && dialect.has(kStructNamesUnresolvedColumns)) {
    return tree.string_literal(column->parts.back());
  }
  if (const auto* extract = value->as<UnresolvedExtract>();
      extract != nullptr && dialect.has(kStructNamesKeys) &&
      literal_value(extract->key, kString) != nullptr) {
    return extract->key;
  }
  if (const auto* field = value->as<GetField>(); field != nullptr &&
                                                 field->child->type.is_struct() &&
                                                 dialect.has(kStructNamesResolvedFields)) {
    return tree.string_literal(field->name);
  }
  if (!is_named(value)) return tree.string_literal("col" + std::to_string(index + 1));
  const bool known = value->resolved || (dialect.has(kStructNamesAliases) && value->is<Alias>());
  return known ? tree.string_literal(name_of(value)) : tree.marker(MarkerKind::NamePlaceholder);
}

}  // namespace

ExprRef make_struct(Tree& tree, Exprs values) {
  ExprVector arguments;
  for (std::size_t i = 0; i < values.size(); ++i) {
    arguments.push_back(field_name(tree, values[i], i));
    arguments.push_back(values[i]);
  }
  return make_call(tree, Fn::NamedStruct, arguments);
}

namespace rows {
namespace {

bool can_name_field(ExprRef name) { return name->foldable && name->type.is_string(); }

Type struct_type(const CallSite& site) {
  std::vector<Field> fields;
  for (std::size_t i = 0; i + 1 < site.count(); i += 2) {
    const ExprRef name = site.argument(i);
    const ExprRef value = site.argument(i + 1);
    fields.push_back(
        {can_name_field(name) ? constant_value(site, i).text() : "", value->type, value->nullable});
  }
  return site.tree.struct_of(fields);
}

Mismatch check_field_names(const CallSite& site) {
  if (site.count() % 2 != 0) return wrong_count("pairs of a name and a value");
  for (std::size_t i = 0; i < site.count(); i += 2) {
    if (!can_name_field(site.argument(i))) return {&mismatch::kFieldNameNotConstant, i};
  }
  for (std::size_t i = 0; i < site.count(); i += 2) {
    if (constant_value(site, i).is_null()) return {&mismatch::kUnexpectedNull, i};
  }
  return {};
}

/// The SQL text of a call that was written as `struct` leaves the names out.
void print_struct(Printer& printer, const Call& call) {
  if (printer.is_plan() || call.alias.value.empty()) return printer.format("{name}({*})", call);
  printer << call.alias.value << "(";
  for (std::size_t i = 1; i < call.arguments.size(); i += 2) {
    printer << (i == 1 ? "" : ", ") << call.arguments[i];
  }
  printer << ")";
}

ExprRef build_struct(const Invocation& call) {
  const ExprRef built = make_struct(call.tree, call.arguments);
  const bool shows_name = call.tree.dialect.has(behavior::kStructShowsItsName);
  return shows_name ? call.tree.with(built, &Call::alias, {"struct"}) : built;
}

Value named_struct(Arguments& in) {
  ValueVector fields;
  for (std::size_t i = 1; i < in.count(); i += 2) fields.push_back(in[i]);
  return in.make_items(fields);
}

constexpr Function kStructRows[] = {
    {.name = "named_struct",
     .id = Fn::NamedStruct,
     .parameters = {optional(Any)},
     .result = struct_type,
     .nulls = Nulls::Never,
     .traits = Trait::Variadic,
     .expects = expects_nothing,
     .check = check_field_names,
     .print = print_struct,
     .compute = {named_struct, OnNull::Ask},
     .example = "'a', 1, 'b', 2"},
    {.name = "struct",
     .parameters = {optional(Any)},
     .result = struct_type,
     .nulls = Nulls::Never,
     .traits = Trait::Variadic,
     .build = build_struct,
     .example = "7, 'Ada'"},
};

}  // namespace

Family struct_functions() { return family_of<kStructRows>(); }

}  // namespace rows
}  // namespace sqlexplain
