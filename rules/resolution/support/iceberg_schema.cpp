#include "rules/resolution/support/iceberg_schema.hpp"

#include "base/text.hpp"
#include "diagnostics/command_errors.hpp"
#include "diagnostics/definition_errors.hpp"
#include "rules/resolution/support/row_changes.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// `SET n = s.n` offers the source's `n`. So does an UPDATE that leaves `n` alone, since Spark has
/// by then written `n = t.n` for it.
bool is_offered(std::string_view name, bool is_new, const ChangeRows& change) {
  const Dialect& dialect = change.target->tree->dialect;
  for (std::size_t i = 0; i < change.clauses.size(); ++i) {
    bool is_assigned = false;
    for (std::size_t j = 0; j < change.values[i].size(); ++j) {
      const ExprRef key = change.keys.value[i][j];
      const Path path = find_path(key, change.target);
      if (path.size() > 1)
        raise(error::kUnsupported, key->span, {"schema evolution with an assignment to a field"});
      if (!dialect.same_name(key->get<UnresolvedAttribute>().parts.back(), name)) continue;
      const ExprRef value = change.values[i][j];
      if (value->is<Attribute>() && dialect.same_name(name_of(value), name)) return true;
      is_assigned = true;
    }
    if (change.clauses[i].action == RowAction::Update && !is_assigned && !is_new) return true;
  }
  return false;
}

bool iceberg_keeps_type(Type type) {
  if (type == kByte || type == kShort || type.is_null() || type.is_interval()) return false;
  return all_of(type.fields(), [](const Field& field) { return iceberg_keeps_type(field.type); });
}

Type merged(Type table, Type data, std::string_view name, Span span, Tree& tree) {
  const Dialect& dialect = tree.dialect;
  if (!table.is_nested() || table.kind() != data.kind()) {
    if (table == data || iceberg_widens(table, data)) return data;
    raise(error::kCannotChangeColumn, span,
          {name, formatted("change from {} to {}, which schema evolution asks of it",
                           type_name(table, dialect), type_name(data, dialect))});
  }
  std::vector<Field> fields = table.fields().to_vector();
  for (std::size_t i = 0; i < data.fields().size(); ++i) {
    const Field& given = data.fields()[i];
    const Field* own =
        table.is_struct() ? field_named(table, given.name, dialect) : &table.fields()[i];
    if (own != nullptr) {
      fields[own - table.fields().begin()].type =
          merged(own->type, given.type, table.is_struct() ? own->name : name, span, tree);
    } else if (iceberg_keeps_type(given.type)) {
      fields.push_back({given.name, tree.as_nullable(given.type)});
    } else {
      raise(error::kTypeNotStorable, span, {"Iceberg", given.name, type_name(given.type, dialect)});
    }
  }
  return tree.with_fields(table, fields);
}

}  // namespace

bool iceberg_widens(Type from, Type to) {
  return (from == kInt && to == kLong) || (from == kFloat && to == kDouble) ||
         (from.is_decimal() && to.is_decimal() && from.scale() == to.scale() &&
          from.precision() <= to.precision());
}

Type evolved_iceberg_schema(const ChangeRows& change, Span span) {
  Tree& tree = *change.target->tree;
  const Type table = declared_schema(change.target->output(), tree);
  const ExprVector offered = filtered(change.source->output(), [&](ExprRef column) {
    const std::string_view name = name_of(column);
    return is_offered(name, field_named(table, name, tree.dialect) == nullptr, change);
  });
  return merged(table, struct_of_columns(offered, tree), "", span, tree);
}

}  // namespace sqlexplain
