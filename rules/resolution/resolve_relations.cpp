#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "catalog/iceberg_parts.hpp"
#include "diagnostics/plan_errors.hpp"
#include "dialect/behaviors.hpp"
#include "rules/checks/checks.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/tables.hpp"
#include "rules/resolution/support/views.hpp"

namespace sqlexplain {
namespace {

/// The target of an INSERT is looked up only after its query is resolved.
constexpr Behavior kInsertTargetWaitsForQuery{before(v3_4)};
/// ResolveRelations fails on an unknown table, instead of leaving it to the checks.
constexpr Behavior kMissingTablesFailAtOnce{before(v3_0)};
/// A V2 table comes from its catalog with its columns, so FindDataSourceTable has no part in it.
constexpr Behavior kCatalogsOpenV2Tables{since(v3_0)};
/// A table's columns can be qualified by its catalog too.
constexpr Behavior kAliasesNameTheCatalog{since(v3_0)};

const Table* look_up(PlanRef relation, const RuleContext& context) {
  const ScopedValue at(context.tree.origin, relation->span);
  return context.scope.catalog->find_table(relation->get<UnresolvedRelation>().name,
                                           context.scope.database, context.dialect);
}

PlanRef catalog_relation(const Table& table, RuleContext& context) {
  const CatalogRelation found{{table.catalog, table.database, table.name},
                              &table,
                              table.provider->is_hive() ? std::string_view(table.format) : ""};
  const bool at_once = table.provider->is_v2() && context.dialect.has(kCatalogsOpenV2Tables);
  return at_once ? relation_for(found, context) : context.tree.make(found);
}

/// A temporary view with USING has had its relation since it was created.
PlanRef view_of_files(const Table& table, RuleContext& context) {
  Tree& tree = context.tree;
  const ExprVector columns = mapped(
      table.columns, [&](const Column& column) { return attribute_for(column, true, tree); });
  const PlanRef files = tree.make(Relation{
      {}, {columns}, table.partition_count, table.format, table.provider, false, {}, {&table}});
  if (!context.dialect.has(behavior::kViewsProjectTheirColumns)) return files;
  return tree.make(View{{"", table.database, table.written_name}, files});
}

/// Every Iceberg table shares one definition of `snapshots`, so the name is the written one.
PlanRef metadata_relation(const Table& table, PlanRef written, RuleContext& context) {
  Tree& tree = context.tree;
  const Names name = written->get<UnresolvedRelation>().name;
  const ExprVector columns = mapped(table.columns, [&](const Column& column) {
    return attribute_for(column, column.nullable, tree);
  });
  const TableName full{name[0], tree.arena.keep(join(name.drop(1).take(name.size() - 2), ".")),
                       table.name};
  return tree.make(
      SubqueryAlias{name, tree.make(Relation{full, {columns}, 0, table.format, table.provider})});
}

PlanRef unchecked_write(PlanRef plan, const Table& table, Tree& tree) {
  const Insert& insert = plan->get<Insert>();
  return tree.make(Write{.command = "InsertIntoAssumedTable",
                         .table = {table.catalog, table.database, table.name},
                         .overwrite = insert.overwrite,
                         .query = insert.query});
}

PlanRef resolve_target(PlanRef plan, RuleContext& context) {
  const Insert& insert = plan->get<Insert>();
  if (!insert.target.value->is<UnresolvedRelation>()) return plan;
  if (!insert.query->resolved && context.dialect.has(kInsertTargetWaitsForQuery)) return plan;
  const Table* table = look_up(insert.target.value, context);
  if (table == nullptr) return plan;
  if (table->takes_any_write) return unchecked_write(plan, *table, context.tree);
  if (table->kind != TableKind::Table || is_metadata_table(*table))
    raise(error::kInsertIntoView, insert.target.value->span, {table->name});
  return context.tree.with(plan, &Insert::target, {catalog_relation(*table, context)});
}

PlanRef resolve_relations(PlanRef plan, RuleContext& context) {
  if (plan->is<Insert>()) return resolve_target(plan, context);
  const Table* table = plan->is<UnresolvedRelation>() ? look_up(plan, context) : nullptr;
  if (table == nullptr && context.dialect.has(kMissingTablesFailAtOnce))
    check_relation(plan, context);
  if (table == nullptr) return plan;
  if (plan->get<UnresolvedRelation>().travels) require_known_history(*table, plan->span);
  if (is_metadata_table(*table)) return metadata_relation(*table, plan, context);
  std::vector<std::string_view> name{table->name};
  if (!table->database.empty()) name.insert(name.begin(), table->database);
  const bool shows_catalog =
      table->catalog != kSessionCatalog || context.dialect.has(kAliasesNameTheCatalog);
  if (!table->catalog.empty() && shows_catalog) name.insert(name.begin(), table->catalog);
  const PlanRef relation = table->kind != TableKind::Table ? analyzed_view(*table, context)
                           : table->catalog.empty() && !table->takes_any_write
                               ? view_of_files(*table, context)
                               : catalog_relation(*table, context);
  return context.tree.make(SubqueryAlias{name, relation});
}

}  // namespace

const Rule kResolveRelations{
    .name = "ResolveRelations",
    .summary = "Looks tables and views up in the catalog, and analyzes each view's query.",
    .example =
        "CREATE TABLE t (n INT) USING parquet;\n"
        "SELECT n FROM t",
    .needs = kAny<UnresolvedRelation, Insert>,
    .rewrite = resolve_relations,
};

}  // namespace sqlexplain
