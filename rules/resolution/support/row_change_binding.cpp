#include "catalog/providers.hpp"
#include "diagnostics/plan_errors.hpp"
#include "print/printer.hpp"
#include "rules/resolution/support/column_defaults.hpp"
#include "rules/resolution/support/column_resolution.hpp"
#include "rules/resolution/support/row_changes.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// `SET n = DEFAULT`.
constexpr Behavior kAssignsDefault{since(v3_5)};

/// Spark binds the names of a MERGE into a Delta table if its source takes more than one pass.
constexpr Behavior kSparkBindsLateDeltaMerges{before(v3_4)};
/// Where Spark binds the names, `*` pairs the columns of the table and the source by position.
constexpr Behavior kStarPairsByPosition{before(v3_2)};

/// Each leaf of a struct by itself, so that the fields which the source lacks keep their values.
void add_leaves(const Path& path, Type type, std::vector<Path>& paths) {
  if (!type.is_struct()) return paths.push_back(path);
  for (const Field& field : type.fields())
    add_leaves(concatenated(path, Names{field.name}), field.type, paths);
}

/// `*` stands for the target's columns, or for the source's if the table may take new ones.
std::vector<Path> paths_of_star(const ChangeRows& change, RowAction action) {
  const bool from_source = evolves_schema(change);
  const bool by_leaf = from_source && action == RowAction::Update &&
                       changed_table(change)->provider == &provider::kDelta;
  std::vector<Path> paths;
  for (const ExprRef column : (from_source ? change.source : change.target)->output()) {
    if (!from_source && metadata_of(column).generated)
      raise(error::kUnsupported, change.target->tree->origin,
            {"* for a table with generated columns"});
    add_leaves({name_of(column)}, by_leaf ? column->type : Type(), paths);
  }
  return paths;
}

ExprRef bound_strictly(ExprRef expr, const ColumnScope& scope) {
  const ExprRef result = bind_columns(expr, scope, {.trim_aliases = true});
  return result->resolved ? without_aliases(result, scope.tree) : result;
}

ExprRef column_for_star(ExprRef name, const ColumnScope& source) {
  const Names parts = name->get<UnresolvedAttribute>().parts;
  const ExprRef found = source.find(parts);
  if (found != nullptr) return source.tree.with_span(unaliased(found), name->span);
  SqlError failure(error::kUnknownColumn, name->span, {dotted(parts)});
  failure.notes.emplace_back("* takes each column of the table from the source, by its name");
  throw SqlError(failure);
}

bool is_default(ExprRef value, const Dialect& dialect) {
  return is_bare_name(value, "default") && dialect.has(kAssignsDefault);
}

/// Such a star is an empty list, so Spark takes the statement for resolved.
bool has_only_stars_to_bind(const ChangeRows& change) {
  return change.condition->resolved && all_of(change.guards, is_resolved) &&
         all_of(change.clauses, [](const RowClause& clause) {
           return clause.star || clause.action == RowAction::Delete;
         });
}

}  // namespace

PlanRef bind_row_change(PlanRef plan) {
  Tree& tree = *plan->tree;
  ChangeRows change = plan->get<ChangeRows>();
  const ColumnScope target = ColumnScope::output_of(change.target);
  const ColumnScope source = change.merges() ? ColumnScope::output_of(change.source) : target;
  const ColumnScope both = change.merges() ? ColumnScope::input_of(plan) : target;
  if (change.condition != nullptr) change.condition = bound_strictly(change.condition, both);

  const bool knows_defaults = !change.merges() || !change.handover.taken;
  std::vector<RowClause> clauses = change.clauses.to_vector();
  ExprVector guards = change.guards.to_vector();
  std::vector<Exprs> keys = change.keys.value.to_vector();
  std::vector<Exprs> values = change.values.to_vector();
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    const ColumnScope& scope = clauses[i].match == RowMatch::Matched      ? both
                               : clauses[i].match == RowMatch::NotMatched ? source
                                                                          : target;
    guards[i] = bound_strictly(guards[i], scope);
    if (clauses[i].star) {
      const ScopedValue at(tree.origin, keys[i][0]->span);
      keys[i] =
          tree.arena.keep(mapped(paths_of_star(change, clauses[i].action), [&](const Path& path) {
            return tree.make(UnresolvedAttribute{path});
          }));
      if (change.handover.bound_by_spark && tree.dialect.has(kStarPairsByPosition)) {
        keys[i] = keys[i].take(change.source->output().size());
        values[i] = tree.arena.keep(
            mapped(change.source->output().take(keys[i].size()),
                   [&](ExprRef column) { return tree.with_span(column, tree.origin); }));
      } else {
        values[i] = tree.arena.keep(
            mapped(keys[i], [&](ExprRef name) { return column_for_star(name, source); }));
      }
      clauses[i].star = false;
      continue;
    }
    std::size_t next = 0;
    values[i] = tree.arena.keep(mapped(values[i], [&](ExprRef written) {
      const ExprRef key = keys[i][next++];
      const ExprRef value = bound_strictly(written, scope);
      if (!knows_defaults || !is_default(value, tree.dialect)) return value;
      const ScopedValue at(tree.origin, value->span);
      const ExprRef column = target.find(key->get<UnresolvedAttribute>().parts);
      return column != nullptr && column->is<Attribute>() ? default_value_of(column, tree) : value;
    }));
  }
  change.clauses = clauses;
  change.guards = guards;
  change.keys = {keys};
  change.values = values;
  return tree.make(change);
}

PlanRef bind_row_change_by_spark(PlanRef plan) {
  const ChangeRows& change = plan->get<ChangeRows>();
  const Relation* table = changed_table(change);
  if (!change.merges() || change.handover.taken || table == nullptr ||
      table->provider != &provider::kDelta)
    return bind_row_change(plan);
  if (!change.handover.opened || !plan->tree->dialect.has(kSparkBindsLateDeltaMerges)) return plan;
  if (plan->tree->dialect.has(kStarPairsByPosition) && has_only_stars_to_bind(change)) return plan;
  return bind_row_change(
      plan->tree->with(plan, &ChangeRows::handover, {.opened = true, .bound_by_spark = true}));
}

}  // namespace sqlexplain
