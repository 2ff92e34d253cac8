#include "catalog/unknown_format.hpp"
#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/column_defaults.hpp"
#include "rules/resolution/support/insert_columns.hpp"
#include "rules/resolution/support/partition_specs.hpp"
#include "rules/resolution/support/store_assignment.hpp"
#include "rules/resolution/support/table_functions.hpp"
#include "tree/column_mapping.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// Under a list of columns fields go by name, but a struct column first gets the table's names.
constexpr Behavior kListedStructsAreRenamed{since(v3_5)};

void check_partitions(const Insert& insert, Span span) {
  const Relation& table = insert.target.value->get<Relation>();
  const Exprs columns = table.partition_columns();
  if (columns.empty() && !insert.partition_names.empty())
    require_known_format(*table.provider, "PARTITION", span);
  for (std::size_t i = 0; i < insert.partition_names.size(); ++i) {
    if (!any_of(columns, [&](ExprRef column) { return partition_entry(insert, column) == i; })) {
      raise(error::kNotAPartitionColumn, span, {insert.partition_names[i], table.name.name});
    }
  }
  if (!insert.partition_names.empty() && insert.partition_names.size() != columns.size())
    raise(error::kPartitionsIncomplete, span, {table.name.name});
  for (const ExprRef column : columns) {
    if (const ExprRef value = static_value(insert, column))
      check_partition_value(name_of(column), column->type, value, *insert.query->tree);
  }
}

PlanRef with_field_names_of(Exprs wanted, PlanRef list, Tree& tree) {
  const ExprVector items = mapped(list->expressions, [&](ExprRef item) {
    for (const ExprRef column : wanted) {
      if (!item->type.is_struct() || !column->type.is_struct() ||
          !tree.dialect.same_name(name_of(column), name_of(item))) {
        continue;
      }
      const Type renamed = renamed_fields(item->type, column->type, tree);
      return tree.with(item, &Alias::child, tree.zoned_cast(unaliased(item), renamed));
    }
    return item;
  });
  return tree.with_expressions(list, items);
}

/// For each wanted column the query's column of that name, or else NULL.
ExprVector listed_by_name(Insert& insert, Exprs wanted, Span span, Tree& tree) {
  if (!insert.columns.empty()) {
    if (insert.columns.size() != insert.query->output().size())
      raise_column_count(insert, insert.columns.size(), span);
    insert.query = renamed_columns(insert.columns, insert.query, error::kColumnAliasCount);
    if (tree.dialect.has(kListedStructsAreRenamed))
      insert.query = with_field_names_of(wanted, insert.query, tree);
  }
  const ColumnMap sources(listed_columns(insert, mapped(insert.query->output(), name_of), span),
                          insert.query->output());
  return mapped(wanted, [&](ExprRef column) {
    const ExprRef source = sources.find(column);
    return source != nullptr
               ? assigned(matched_by_name(source, column, tree), column, tree, FieldMatch::ByName)
               : tree.alias(default_value_of(column, tree), name_of(column));
  });
}

PlanRef preprocess_table_insertion(PlanRef plan, RuleContext& context) {
  if (!is_ready_insert(plan)) return plan;
  Tree& tree = context.tree;
  Insert insert = plan->get<Insert>();
  check_partitions(insert, plan->span);
  const ExprVector wanted = filtered(insert.target.value->output(), [&](ExprRef column) {
    return static_value(insert, column) == nullptr;
  });
  ExprVector items = insert.query->output().to_vector();
  if (insert.by_name || !insert.columns.empty()) {
    items = listed_by_name(insert, wanted, plan->span, tree);
  } else {
    if (items.size() != wanted.size()) raise_column_count(insert, wanted.size(), plan->span);
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = assigned(items[i], wanted[i], tree);
  }
  if (Exprs(items) != insert.query->output())
    insert.query = tree.make(Project{items, insert.query});
  return tree.make(insert);
}

}  // namespace

const Rule kPreprocessTableInsertion{
    .name = "PreprocessTableInsertion",
    .summary =
        "Casts and renames an INSERT's columns to the table's, as the store assignment policy "
        "allows.",
    .example =
        "CREATE TABLE t (n BIGINT) USING parquet;\n"
        "INSERT INTO t SELECT 1",
    .needs = kAny<Insert>,
    .rewrite = preprocess_table_insertion,
};

}  // namespace sqlexplain
