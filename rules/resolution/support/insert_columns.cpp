#include "rules/resolution/support/insert_columns.hpp"

#include "base/text.hpp"
#include "diagnostics/plan_errors.hpp"
#include "rules/resolution/support/column_defaults.hpp"
#include "rules/resolution/support/column_scope.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {

bool is_ready_insert(PlanRef plan) {
  return plan->is<Insert>() && plan->children_resolved &&
         plan->get<Insert>().target.value->is<Relation>();
}

std::size_t partition_entry(const Insert& insert, ExprRef column) {
  const Dialect& dialect = insert.query->tree->dialect;
  std::size_t entry = 0;
  while (entry < insert.partition_names.size() &&
         !dialect.same_name(insert.partition_names[entry], name_of(column)))
    ++entry;
  return entry;
}

ExprRef static_value(const Insert& insert, ExprRef column) {
  const std::size_t entry = partition_entry(insert, column);
  return entry < insert.partition_names.size() ? insert.partition_values.value[entry] : nullptr;
}

ExprVector listed_columns(const Insert& insert, Names names, Span span) {
  const ColumnScope scope = ColumnScope::output_of(insert.target.value);
  ColumnSet seen;
  return mapped(names, [&](std::string_view name) {
    const ExprRef column = scope.find({name});
    if (column == nullptr)
      raise_with_suggestions(error::kUnknownColumn, span, {name},
                             similar_names(name, mapped(scope.columns(), name_of)));
    if (!seen.add(column)) raise(error::kColumnListedTwice, span, {name});
    if (static_value(insert, column) != nullptr) raise(error::kStaticPartitionListed, span, {name});
    return column;
  });
}

PlanRef with_default_values(PlanRef plan) {
  const Insert& insert = plan->get<Insert>();
  const auto is_default = [](ExprRef value) { return is_bare_name(value, "default"); };
  const auto* values = insert.query->as<InlineTable>();
  if ((values == nullptr && !insert.query->is<Project>()) || !insert.target.value->resolved ||
      !any_of(insert.query->expressions, is_default) ||
      (values == nullptr && (insert.query->uses(kAny<Star>) || !insert.query->children_resolved ||
                             ColumnScope::input_of(insert.query).try_find({"default"}) != nullptr)))
    return plan;
  const ExprVector columns = !insert.columns.empty()
                                 ? listed_columns(insert, insert.columns, plan->span)
                                 : filtered(insert.target.value->output(), [&](ExprRef column) {
                                     return static_value(insert, column) == nullptr;
                                   });
  const std::size_t width =
      values != nullptr ? values->names.size() : insert.query->expressions.size();
  std::size_t cell = 0;
  return plan->tree->with_children(
      plan, {map_expressions(insert.query, [&](ExprRef value) {
        const std::size_t position = cell++ % width;
        if (!is_default(value) || position >= columns.size()) return value;
        const ExprRef stored = default_value_of(columns[position], *plan->tree);
        return values != nullptr ? stored : plan->tree->alias(stored, name_of(value));
      })});
}

Type renamed_fields(Type given, Type wanted, const Tree& tree) {
  if (!given.is_struct() || !wanted.is_struct() || given.fields().size() != wanted.fields().size())
    return given;
  std::vector<Field> fields = given.fields().to_vector();
  for (std::size_t i = 0; i < fields.size(); ++i) {
    fields[i].name = wanted.fields()[i].name;
    fields[i].type = renamed_fields(fields[i].type, wanted.fields()[i].type, tree);
  }
  return tree.struct_of(fields);
}

void raise_column_count(const Relation& table, std::size_t wanted, PlanRef query, Span span) {
  const std::size_t given = query->output().size();
  raise(given > wanted ? error::kTooManyColumns : error::kTooFewColumns, span,
        {table.name.name, std::to_string(wanted), std::to_string(given)});
}

void raise_column_count(const Insert& insert, std::size_t wanted, Span span) {
  raise_column_count(insert.target.value->get<Relation>(), wanted, insert.query, span);
}

}  // namespace sqlexplain
