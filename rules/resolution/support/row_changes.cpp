#include "rules/resolution/support/row_changes.hpp"

#include "base/text.hpp"
#include "catalog/providers.hpp"
#include "diagnostics/plan_errors.hpp"
#include "diagnostics/write_errors.hpp"
#include "dialect/lake_settings.hpp"
#include "print/printer.hpp"
#include "rules/resolution/support/column_scope.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// WITH SCHEMA EVOLUTION is more than syntax to Spark, and later to open-source Delta.
constexpr Behavior kSparkEvolvesSchemas{since(v4_1)};
constexpr Behavior kDeltaHeedsEvolutionClause = or_on_databricks(since(v4_2));

bool starts_with(Names path, Names start) { return path.take(start.size()) == start; }

const Field& field_at(Type schema, Names path, ExprRef key, const Dialect& dialect) {
  const Field* field = field_named(schema, path[0], dialect);
  if (field == nullptr) raise(error::kNotAssignable, key->span, {dotted(path)});
  return path.size() == 1 ? *field : field_at(field->type, path.drop(1), key, dialect);
}

void require_all_columns(const std::vector<Path>& paths, const Alignment& alignment, Span span,
                         const Dialect& dialect) {
  for (const Field& column : alignment.schema.fields()) {
    const auto names_it = [&](const Path& path) { return dialect.same_name(path[0], column.name); };
    if (!any_of(paths, names_it) && !alignment.may_omit(column))
      raise(error::kNoDataForColumn, span, {column.name});
  }
}

}  // namespace

const Relation* changed_table(const ChangeRows& change) {
  PlanRef plan = change.target;
  if (!plan->resolved) return nullptr;
  // A view is the table itself if it is temporary and has all the table's columns.
  while (plan->is<SubqueryAlias>() ||
         (plan->is<View>() && plan->get<View>().name.catalog.empty()) ||
         (plan->is<Project>() && plan->output().size() == plan->child()->output().size()))
    plan = plan->child();
  const auto* table = plan->as<Relation>();
  // Only Delta looks behind a view.
  return table != nullptr &&
                 (table->provider == &provider::kDelta || !change.target->has(kAny<View>))
             ? table
             : nullptr;
}

const Provider* format_to_align(PlanRef plan) {
  const auto* change = plan->as<ChangeRows>();
  if (change == nullptr || change->aligned() || !plan->children_resolved ||
      !all_of(plan->expressions, is_resolved) ||
      any_of(change->clauses, [](const RowClause& clause) { return clause.star; }))
    return nullptr;
  const Relation* table = changed_table(*change);
  return table != nullptr ? table->provider : nullptr;
}

std::string_view command_name(const ChangeRows& change) {
  constexpr std::string_view kNames[] = {"MERGE", "MERGE", "UPDATE", "DELETE", "REPLACE WHERE"};
  return kNames[static_cast<std::size_t>(change.command)];
}

bool evolves_schema(const ChangeRows& change) {
  const Relation* table = changed_table(change);
  if (!change.merges() || table == nullptr || change.handover.bound_by_spark) return false;
  const Dialect& dialect = change.target->tree->dialect;
  const bool is_asked = change.command == RowCommand::EvolvingMerge;
  if (table->provider != &provider::kDelta) return is_asked && dialect.has(kSparkEvolvesSchemas);
  return (is_asked && dialect.has(kDeltaHeedsEvolutionClause)) ||
         dialect.enabled(setting::kDeltaAutoMerge);
}

Path find_path(ExprRef key, PlanRef side) {
  const Names written = key->get<UnresolvedAttribute>().parts;
  const ScopedValue at(side->tree->origin, key->span);
  ExprRef found = ColumnScope::output_of(side).find(written);
  if (found == nullptr) return {};
  Path path;
  for (found = unaliased(found); !found->is<Attribute>(); found = found->children[0]) {
    if (!found->is<GetField>() || !found->children[0]->type.is_struct())
      raise(error::kNotAssignable, key->span, {dotted(written)});
    path.insert(path.begin(),
                found->children[0]->type.fields()[found->get<GetField>().ordinal].name);
  }
  for (const ExprRef column : side->output()) {
    if (id_of(column) == id_of(found)) return concatenated(Names{name_of(column)}, path);
  }
  return {};
}

Path target_path(ExprRef key, const ChangeRows& change) {
  Path path = find_path(key, change.target);
  if (!path.empty()) return path;
  const Names written = key->get<UnresolvedAttribute>().parts;
  raise_with_suggestions(error::kUnknownColumn, key->span, {dotted(written)},
                         similar_names(written.back(), mapped(change.target->output(), name_of)));
}

const Field* field_named(Type struct_type, std::string_view name, const Dialect& dialect) {
  for (const Field& field : struct_type.is_struct() ? struct_type.fields() : List<Field>()) {
    if (dialect.same_name(field.name, name)) return &field;
  }
  return nullptr;
}

PlanRef aligned(PlanRef plan, const Alignment& alignment) {
  Tree& tree = *plan->tree;
  ChangeRows change = plan->get<ChangeRows>();
  std::vector<Exprs> all_keys;
  std::vector<Exprs> all_values;
  for (std::size_t clause = 0; clause < change.clauses.size(); ++clause) {
    const bool inserts = change.clauses[clause].action == RowAction::Insert;
    std::vector<Path> paths;
    ExprVector keys;
    ExprVector values;
    for (const ExprRef key : change.keys.value[clause]) {
      const Path path = alignment.path_of(key);
      if (inserts && path.size() > 1) raise(error::kNotAssignable, key->span, {dotted(path)});
      for (const Path& other : paths) {
        if (starts_with(path, other) || starts_with(other, path))
          raise(error::kAssignedTwice, key->span, {dotted(path)});
      }
      const ExprRef value = change.values[clause][values.size()];
      const ScopedValue at(tree.origin, value->span);
      values.push_back(
          alignment.convert(value, field_at(alignment.schema, path, key, tree.dialect)));
      keys.push_back(tree.with(key, &UnresolvedAttribute::parts, path));
      paths.push_back(path);
    }
    // A star stands for nothing if the source has no columns.
    const Span span = keys.empty() ? plan->span : keys[0]->span;
    if (inserts) require_all_columns(paths, alignment, span, tree.dialect);
    all_keys.push_back(tree.arena.keep(keys));
    all_values.push_back(tree.arena.keep(values));
  }
  const ExprVector columns = columns_of_schema(alignment.schema, change.target->output(), tree);
  change.keys = {all_keys};
  change.values = all_values;
  change.columns = {columns};
  return tree.make(change);
}

void for_each_condition(const ChangeRows& change, FunctionRef<void(ExprRef)> visit) {
  if (change.condition != nullptr) visit(change.condition);
  for (const ExprRef guard : change.guards) visit(guard);
}

void refuse_in_condition(ExprRef condition, Patterns banned, const ChangeRows& change) {
  // Databricks documents subqueries in the WHERE of DELETE and UPDATE.
  if (change.target->tree->dialect.on_databricks() && !change.merges())
    banned.expression_bits &= ~kAny<Subquery, InSubquery>.expression_bits;
  if (!condition->has(banned)) return;
  const bool subquery = banned.any_of(kAny<Subquery>) && condition->has(kAny<Subquery>);
  raise(error::kRowCondition, condition->span,
        {subquery ? "a subquery" : "a nondeterministic function",
         changed_table(change)->provider->name, command_name(change)});
}

void refuse_nondeterministic(PlanRef plan) {
  for (const ExprRef expr : plan->expressions) {
    if (!expr->deterministic()) raise(error::kNondeterministicMisplaced, expr->span);
  }
}

Type declared_schema(Exprs columns, Tree& tree) {
  return tree.struct_of(mapped(columns, [](ExprRef column) {
    const Type declared = metadata_of(column).char_type;
    return Field{name_of(column), declared ? declared : column->type, column->nullable};
  }));
}

ExprVector columns_of_schema(Type schema, Exprs old_columns, Tree& tree) {
  ExprVector columns;
  for (const Field& field : schema.fields()) {
    const std::size_t index = columns.size();
    const Type type = tree.without_char_types(field.type);
    const bool unchanged = index < old_columns.size() && old_columns[index]->type == type;
    columns.push_back(unchanged ? old_columns[index]
                                : tree.column(field.name, type, field.nullable));
  }
  return columns;
}

}  // namespace sqlexplain
