#include "catalog/providers.hpp"
#include "diagnostics/plan_errors.hpp"
#include "diagnostics/write_errors.hpp"
#include "dialect/lake_settings.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/column_defaults.hpp"
#include "rules/resolution/support/delta_casts.hpp"
#include "rules/resolution/support/delta_schema.hpp"
#include "rules/resolution/support/row_changes.hpp"
#include "rules/resolution/support/table_properties.hpp"
#include "rules/resolution/support/v2_insert.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// Delta cannot read the name of a struct's field back from a key that Spark has bound.
constexpr Behavior kBoundFieldsAreRefused{between(v3_2, v3_4)};

ExprRef renamed(ExprRef value, ExprRef column, Tree& tree) {
  const ExprRef stored = delta_inserted(value, {name_of(column), column->type}, tree);
  return tree.make(Alias{stored, name_of(column), tree.new_id(), {}, true, metadata_of(column)});
}

/// Columns beyond the table's stay as they are.
PlanRef by_position(const V2Insert& insert, Tree& tree) {
  const Exprs columns = insert.table.output.value;
  ExprVector items = insert.query->output().to_vector();
  if (items.size() < columns.size() && any_of(columns, fills_itself))
    raise(error::kUnsupported, insert.statement->span,
          {"leaving out generated or default columns without a column list"});
  if (items.size() < columns.size()) raise_column_count(insert);
  const Exprs known = Exprs(items).take(columns.size());
  if (mapped(known, name_of) == mapped(columns, name_of) &&
      covers_schema(struct_of_columns(known, tree), struct_of_columns(columns, tree), tree.dialect))
    return insert.query;
  for (std::size_t i = 0; i < columns.size(); ++i) items[i] = renamed(items[i], columns[i], tree);
  return tree.make(Project{items, insert.query});
}

PlanRef delta_insert_by_name(const V2Insert& insert, Tree& tree) {
  const Span span = insert.statement->span;
  const Exprs columns = insert.table.output.value;
  const Exprs given = insert.query->output();
  const Type data = struct_of_columns(given, tree);
  const ExprVector named = filtered(columns, [&](ExprRef column) {
    const bool found = field_named(data, name_of(column), tree.dialect) != nullptr;
    if (!found && !column->nullable && !fills_itself(column) && given.size() < columns.size())
      raise(error::kNoDataForColumn, span, {name_of(column)});
    return found;
  });
  if (covers_schema(data, struct_of_columns(named, tree), tree.dialect)) return insert.query;
  if (given.size() > columns.size()) raise_column_count(insert);
  const ExprVector items = mapped(given, [&](ExprRef value) {
    for (const ExprRef column : named) {
      if (tree.dialect.same_name(name_of(column), name_of(value)))
        return renamed(value, column, tree);
    }
    raise(error::kExtraColumn, span, {name_of(value), insert.table.name.name});
  });
  return tree.make(Project{items, insert.query});
}

/// Delta does this only as the write starts, but before it reads a row.
ExprVector columns_after(const V2Insert& insert, PlanRef query, Tree& tree) {
  const Span span = insert.statement->span;
  const Exprs columns = insert.table.output.value;
  const Type data = struct_of_columns(query->output(), tree);
  for (const Field& field : data.fields()) {
    if (field_named(data, field.name, tree.dialect) != &field)
      raise(error::kColumnListedTwice, span, {field.name});
  }
  const Type merged =
      merged_schema(declared_schema(columns, tree), data, OnConflict::Refuse, span, tree);
  ExprVector after = columns_of_schema(merged, columns, tree);
  for (const ExprRef column : after) {
    if (!contains(columns, column) && !tree.dialect.enabled(setting::kDeltaAutoMerge))
      raise(error::kDeltaSchemaMismatch, span, {name_of(column)});
  }
  return after;
}

PlanRef take_over(PlanRef plan) {
  const ChangeRows& change = plan->get<ChangeRows>();
  const Relation* table = changed_table(change);
  if (table == nullptr || table->provider != &provider::kDelta || change.handover.taken)
    return plan;
  const DeltaHandover handover{true, change.handover.bound_by_spark, plan->children_resolved};
  for (const Exprs keys : handover.bound_by_spark ? change.keys.value : List<Exprs>()) {
    for (const ExprRef key : keys) {
      if (find_path(key, change.target).size() > 1 &&
          plan->tree->dialect.has(kBoundFieldsAreRefused))
        raise(error::kDeltaBoundField, key->span);
    }
  }
  plan = plan->tree->with(plan, &ChangeRows::handover, handover);
  return handover.taken ? bind_row_change(plan) : plan;
}

PlanRef analyze(PlanRef plan, RuleContext& context) {
  Tree& tree = context.tree;
  if (v2_insert_format(plan) == &provider::kDelta) {
    const V2Insert insert = v2_insert(plan, context);
    require_plain_schema_rules(insert.table, context.dialect.enabled(setting::kDeltaAutoMerge),
                               context);
    const PlanRef query =
        insert.by_name ? delta_insert_by_name(insert, tree) : by_position(insert, tree);
    return v2_write(insert, query, columns_after(insert, query, tree));
  }
  return plan->is<ChangeRows>() ? take_over(plan) : plan;
}

}  // namespace

const Rule kDeltaAnalysis{
    .name = "DeltaAnalysis",
    .summary =
        "Casts and renames an INSERT's columns to a Delta table's, with casts that Spark's own "
        "tables refuse.",
    .example =
        "CREATE TABLE t (day DATE) USING delta;\n"
        "INSERT INTO t SELECT '2024-02-03'",
    .needs = kAny<Insert, ChangeRows>,
    .rewrite = analyze,
};

}  // namespace sqlexplain
