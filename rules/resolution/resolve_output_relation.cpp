#include <algorithm>
#include <functional>

#include "catalog/providers.hpp"
#include "diagnostics/plan_errors.hpp"
#include "diagnostics/write_errors.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/column_defaults.hpp"
#include "rules/resolution/support/row_changes.hpp"
#include "rules/resolution/support/store_assignment.hpp"
#include "rules/resolution/support/table_properties.hpp"
#include "rules/resolution/support/v2_insert.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// An INSERT by name may leave out a column that can be NULL.
constexpr Behavior kMissingColumnsAreNull{since(v4_1)};

bool is_stored_as_it_is(const V2Insert& insert) {
  const Exprs given = insert.query->output();
  const Type schema = declared_schema(insert.table.output.value, *insert.query->tree);
  return fits_as_it_is(struct_of_columns(given, *insert.query->tree), schema);
}

ExprVector v2_values_by_name(const V2Insert& insert, Tree& tree) {
  const Span span = insert.statement->span;
  const Exprs columns = insert.table.output.value;
  const auto namesakes = [&](ExprRef column, Exprs among) {
    return filtered(among, [&](ExprRef other) {
      return tree.dialect.same_name(name_of(column), name_of(other));
    });
  };
  for (const ExprRef given : insert.query->output()) {
    if (namesakes(given, columns).empty())
      raise(error::kExtraColumn, span, {name_of(given), insert.table.name.name});
  }
  return mapped(columns, [&](ExprRef column) {
    const ExprVector found = namesakes(column, insert.query->output());
    if (found.size() > 1) raise(error::kColumnListedTwice, span, {name_of(column)});
    if (found.empty() && (!column->nullable || !tree.dialect.has(kMissingColumnsAreNull)))
      raise(error::kNoDataForColumn, span, {name_of(column)});
    if (found.empty()) return tree.alias(default_value_of(column, tree), name_of(column));
    return assigned(matched_by_name(found[0], column, tree), column, tree, FieldMatch::ByName);
  });
}

PlanRef resolve_output_relation(PlanRef plan, RuleContext& context) {
  const Provider* format = v2_insert_format(plan);
  if (format == nullptr || format == &provider::kDelta) return plan;
  Tree& tree = context.tree;
  const V2Insert insert = v2_insert(plan, context);
  require_plain_schema_rules(insert.table, false, context);
  const Exprs columns = insert.table.output.value;
  if (is_stored_as_it_is(insert)) return v2_write(insert, insert.query, columns);

  refuse_legacy_policy(insert.table, plan);
  ExprVector items = insert.query->output().to_vector();
  if (items.size() > columns.size() || (items.size() < columns.size() && !insert.by_name))
    raise_column_count(insert);
  if (insert.by_name) {
    items = v2_values_by_name(insert, tree);
  } else {
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = assigned(items[i], columns[i], tree);
  }
  const auto projected = [&](Exprs list, PlanRef query) {
    return list == query->output() ? query : tree.make(Project{list, query});
  };
  const PlanRef query = projected(items, insert.query);
  // Spark looks once more, and a cast may have made a column nullable again.
  items = query->output().to_vector();
  const auto may_be_null = [](ExprRef item, ExprRef column) {
    return item->nullable && !column->nullable;
  };
  if (!std::equal(items.begin(), items.end(), columns.begin(), std::not_fn(may_be_null))) {
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = assigned(items[i], columns[i], tree);
  }
  return v2_write(insert, projected(items, query), columns);
}

}  // namespace

const Rule kResolveOutputRelation{
    .name = "ResolveOutputRelation",
    .summary =
        "Casts and renames an INSERT's columns to those of a V2 table such as Iceberg's, and "
        "checks them against NOT NULL.",
    .example =
        "CREATE TABLE t (n BIGINT) USING iceberg;\n"
        "INSERT INTO t SELECT 1",
    .needs = kAny<Insert, ChangeRows>,
    .rewrite = resolve_output_relation,
};

}  // namespace sqlexplain
