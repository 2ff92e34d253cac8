#include "catalog/catalog.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/storage_columns.hpp"
#include "rules/resolution/support/tables.hpp"
#include "rules/resolution/support/views.hpp"

namespace sqlexplain {
namespace {

PlanRef open_table(PlanRef plan, RuleContext& context) {
  if (const auto* found = plan->as<CatalogRelation>()) return relation_for(*found, context);
  const auto* insert = plan->as<Insert>();
  if (insert == nullptr || !insert->target.value->is<CatalogRelation>()) return plan;
  return context.tree.with(plan, &Insert::target,
                           {relation_for(insert->target.value->get<CatalogRelation>(), context)});
}

}  // namespace

PlanRef relation_for(const CatalogRelation& found, RuleContext& context) {
  const PlanRef known = context.known_relation(found.table);
  // Spark caches the relations of file tables only.
  if (known != nullptr && !found.table->provider->is_hive()) return known;
  Tree& tree = context.tree;
  const Table& table = *found.table;
  const bool all_nullable = !table.provider->can(Ability::KeepsNotNull);
  const ExprVector columns = mapped(table.columns, [&](const Column& column) {
    if (!all_nullable) return attribute_for(column, column.nullable, tree);
    if (!column.type.is_nested()) return attribute_for(column, true, tree);
    Column loosened = column;
    loosened.type = tree.as_nullable(column.type);
    return attribute_for(loosened, true, tree);
  });
  const ExprVector hidden = storage_columns(*table.provider, tree);
  return context.known_relation(found.table) = tree.make(Relation{found.name,
                                                                  {columns},
                                                                  table.partition_count,
                                                                  table.format,
                                                                  table.provider,
                                                                  false,
                                                                  {hidden},
                                                                  {&table}});
}

const Rule kFindDataSourceTable{
    .name = "FindDataSourceTable",
    .summary = "Replaces a table from the catalog by the relation that reads its files.",
    .example =
        "CREATE TABLE t (n INT) USING parquet;\n"
        "SELECT n FROM t",
    .needs = kAny<CatalogRelation, Insert>,
    .rewrite = open_table,
};

}  // namespace sqlexplain
