#include "rules/resolution/support/views.hpp"

#include <unordered_set>

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "diagnostics/command_errors.hpp"
#include "diagnostics/plan_errors.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/language_settings.hpp"
#include "dialect/query_settings.hpp"
#include "dialect/runtime_behaviors.hpp"
#include "parser/parser.hpp"
#include "print/plan_text.hpp"
#include "rules/pipelines/pipelines.hpp"
#include "tree/columns.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

/// A view's query is checked as soon as it is analyzed, and later rules pass over it.
constexpr Behavior kViewsAreCheckedAtOnce{since(v3_1)};

/// Our own limit, which holds whatever Spark is told to allow.
constexpr int kDeepestViews = 100;

/// A view does not keep these settings, so those of the statement that reads it apply.
bool follows_reader(const Setting* setting) {
  return setting == &setting::kMaxViewDepth || setting == &setting::kViewSchemaModes ||
         setting == &setting::kViewSchemaCompensation ||
         (setting->key.starts_with("spark.sql.optimizer.") && setting != &setting::kDisableHints);
}

std::vector<SettingValue> settings_inside(const Table& view, std::vector<SettingValue> outside) {
  std::vector<SettingValue> kept = view.query_settings;
  if (view.frozen_catalog != nullptr) {
    // Its depth was checked when it was analyzed.
    std::erase_if(
        kept, [](const SettingValue& entry) { return entry.setting == &setting::kMaxViewDepth; });
    return kept;
  }
  std::erase_if(kept, [](const SettingValue& entry) { return follows_reader(entry.setting); });
  std::erase_if(outside, [](const SettingValue& entry) { return !follows_reader(entry.setting); });
  return concatenated(kept, outside);
}

/// Spark does not enter a query that is resolved as it is parsed, such as `SELECT 1 AS n`.
void check_depth(const Table& view, PlanRef query, const RuleContext& context) {
  const long long most = context.dialect.number(setting::kMaxViewDepth);
  if (!query->resolved && context.scope.view_depth > most)
    raise(error::kViewTooDeep, context.tree.origin, {view.name, std::to_string(most)});
}

ViewSchema schema_mode(const Table& view, const Dialect& dialect) {
  if (!dialect.enabled(setting::kViewSchemaModes)) {
    return dialect.enabled(setting::kViewSchemaCompensation) ? ViewSchema::Compensation
                                                             : ViewSchema::Binding;
  }
  const bool is_stated = view.kind == TableKind::View && view.view_schema != ViewSchema::Unstated;
  return is_stated ? view.view_schema : ViewSchema::Binding;
}

TableName name_of_view(const Table& view) {
  return {view.catalog, view.database, view.written_name.empty() ? view.name : view.written_name};
}

PlanRef parsed_query(const Table& view, Tree& tree) {
  return std::get<Query>(parse_statement({view.full_name(), view.query}, tree)).plan;
}

/// Picks the stored columns from the query by name, and casts them to their stored types.
PlanRef projected(const Table& view, PlanRef query, Tree& tree) {
  const ScopedValue at(tree.origin, query->span);
  const std::string view_name = backquoted(name_of_view(view), tree.dialect);
  const ViewSchema mode = schema_mode(view, tree.dialect);
  ExprVector items;
  for (const Column& column : view.columns) {
    ViewColumn source{view_name, view.query_columns[items.size()], 0, 0};
    for (std::size_t i = 0; i < view.query_columns.size(); ++i) {
      if (!tree.dialect.same_name(view.query_columns[i], source.name)) continue;
      ++source.count;
      source.ordinal += i < items.size() ? 1 : 0;
    }
    const ExprRef stored = attribute_for(column, true, tree);
    const ExprRef value = tree.make(source);
    const ExprRef cast = mode == ViewSchema::TypeEvolution ? value
                         : mode == ViewSchema::Compensation
                             ? tree.make(Cast{value, stored->type, CastMode::Ansi})
                             : tree.make(UpCast{value, stored->type});
    items.push_back(
        tree.make(Alias{cast, column.name, id_of(stored), {}, true, metadata_of(stored)}));
  }
  return tree.make(Project{items, query});
}

/// A statement parses a permanent view only once, so its aliases have the same ids at each use.
PlanRef unanalyzed_query(const Table& view, RuleContext& context) {
  Tree& tree = context.tree;
  if (const PlanRef known = context.known_relation(&view)) return known;
  PlanRef query = parsed_query(view, tree);
  if (tree.dialect.has(behavior::kViewsProjectTheirColumns) &&
      schema_mode(view, tree.dialect) != ViewSchema::Evolution)
    query = projected(view, query, tree);
  if (view.kind == TableKind::View && tree.dialect.has(behavior::kViewsKeepTheirSettings))
    context.known_relation(&view) = query;
  return query;
}

/// While it lives, the statement has the settings that the view was created under.
class ViewSettings {
 public:
  ViewSettings(const Table& view, Tree& tree)
      : dialect_(*tree.changeable_dialect), saved_(dialect_.overrides()) {
    if (!view.frozen_catalog && !dialect_.has(behavior::kViewsKeepTheirSettings)) return;
    apply(settings_inside(view, saved_));
  }
  ViewSettings(const ViewSettings&) = delete;
  ViewSettings& operator=(const ViewSettings&) = delete;
  ~ViewSettings() { apply(saved_); }

 private:
  void apply(const std::vector<SettingValue>& settings) {
    while (!dialect_.overrides().empty()) dialect_.reset(*dialect_.overrides().back().setting);
    for (const SettingValue& entry : settings) dialect_.set(*entry.setting, entry.value);
  }

  Dialect& dialect_;
  std::vector<SettingValue> saved_;
};

/// While it lives, the statement is on the platform that the view was written for.
class ViewPlatform {
 public:
  ViewPlatform(const Table& view, Tree& tree)
      : dialect_(*tree.changeable_dialect), saved_(dialect_.platform()) {
    dialect_.set_platform(view.query_platform);
  }
  ViewPlatform(const ViewPlatform&) = delete;
  ViewPlatform& operator=(const ViewPlatform&) = delete;
  ~ViewPlatform() { dialect_.set_platform(saved_); }

 private:
  Dialect& dialect_;
  Platform saved_;
};

/// Spark analyzed this temporary view's query when it was created, so no steps are shown.
PlanRef frozen_plan(const Table& view, RuleContext& context) {
  if (const PlanRef known = context.known_relation(&view)) return known;
  Tree& tree = context.tree;
  const ScopedValue<Observer*> unwatched(context.observer, nullptr);
  context.scope.catalog = view.frozen_catalog.get();
  PlanRef plan = context.run_and_check(parsed_query(view, tree));
  ExprVector items = plan->output().to_vector();
  bool renames = false;
  for (std::size_t i = 0; i < items.size() && i < view.columns.size(); ++i) {
    renames = renames || name_of(items[i]) != view.columns[i].name;
    items[i] = tree.alias(items[i], view.columns[i].name);
  }
  if (renames) plan = context.run(tree.make(Project{items, plan}));
  return context.known_relation(&view) = tree.as_finished(plan);
}

void check_stored_columns(const Table& view, PlanRef query, Tree& tree) {
  for (const std::string& name : view.query_columns) {
    if (!any_of(query->output(),
                [&](ExprRef column) { return tree.dialect.same_name(name_of(column), name); })) {
      raise(error::kViewColumnGone, tree.origin, {view.name, name});
    }
  }
}

/// Spark stores the columns that such a view has now.
void check_evolved_columns(PlanRef query, Tree& tree) {
  std::unordered_set<std::string> names;
  for (const ExprRef column : query->output()) {
    if (!names.insert(to_lower(name_of(column))).second)
      raise(error::kColumnDefinedTwice, tree.origin, {name_of(column)});
  }
}

PlanRef plan_of_view(const Table& view, RuleContext& context) {
  Tree& tree = context.tree;
  if (view.frozen_catalog != nullptr) {
    const PlanRef plan = frozen_plan(view, context);
    return tree.dialect.has(behavior::kViewsProjectTheirColumns)
               ? tree.make(View{name_of_view(view), plan})
               : plan;
  }
  PlanRef query = unanalyzed_query(view, context);
  check_depth(view, query, context);
  if (!query->resolved || !tree.dialect.has(behavior::kViewsKeepTheirSettings))
    query = context.run(query);
  if (query->resolved && schema_mode(view, tree.dialect) == ViewSchema::Evolution)
    check_evolved_columns(query, tree);
  if (query->resolved && tree.dialect.has(kViewsAreCheckedAtOnce)) query = tree.as_finished(query);
  if (tree.dialect.has(behavior::kViewsProjectTheirColumns))
    return tree.make(View{name_of_view(view), query});
  if (query->resolved) check_stored_columns(view, query, tree);
  const ExprVector output = mapped(view.columns, [&](const Column& column) {
    return attribute_for(column, column.nullable, tree);
  });
  return tree.make(
      View{name_of_view(view),
           query,
           {output},
           std::vector<std::string_view>(view.query_columns.begin(), view.query_columns.end())});
}

}  // namespace

void inside_definition(const Table& definition, RuleContext& context, FunctionRef<void()> analyze) {
  Tree& tree = context.tree;
  if (context.scope.view_depth > kDeepestViews)
    raise(error::kOverLimit, tree.origin, {"the nesting of views", std::to_string(kDeepestViews)});
  const ScopedValue inside(context.scope, Scope{context.scope.catalog, definition.query_database,
                                                nullptr, context.scope.view_depth + 1});
  const bool was_ansi = uses_ansi_coercion(tree.dialect);
  const ViewSettings settings(definition, tree);
  const ScopedValue mode(tree.in_other_mode,
                         tree.in_other_mode != (was_ansi != uses_ansi_coercion(tree.dialect)));
  const ScopedValue rules(context.pipeline, &analyzer_pipeline(tree.dialect));
  const ScopedValue strings(tree.default_string, definition.default_string);
  const ViewPlatform platform(definition, tree);
  analyze();
}

PlanRef analyzed_view(const Table& view, RuleContext& context) {
  PlanRef plan = nullptr;
  inside_definition(view, context, [&] { plan = plan_of_view(view, context); });
  return plan;
}

ExprRef attribute_for(const Column& column, bool nullable, Tree& tree) {
  const Type declared = keep_type(tree.arena, column.type);
  Metadata metadata{.has_comment = column.has_comment,
                    .generated = column.generated,
                    .default_value = tree.arena.keep(column.default_value)};
  if (has_char_type(declared)) {
    // With charVarcharAsString the length is not enforced, but the metadata is not empty either.
    const bool as_string = tree.dialect.enabled(setting::kCharVarcharAsString);
    metadata.char_type = as_string ? Type() : declared;
    metadata.has_comment = metadata.has_comment || as_string;
  }
  return tree.make(Attribute{
      column.name, tree.new_id(), tree.without_char_types(declared), nullable, {}, metadata});
}

}  // namespace sqlexplain
