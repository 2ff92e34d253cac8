#include <unordered_set>

#include "base/text.hpp"
#include "diagnostics/command_errors.hpp"
#include "dialect/language_settings.hpp"
#include "dialect/settings.hpp"
#include "session/commands/commands.hpp"
#include "session/commands/formats.hpp"
#include "session/commands/storage.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// The parser, and not the analyzer, refuses a CREATE VIEW whose clauses contradict each other.
constexpr Behavior kParserChecksViewClauses{before(v3_0) | since(v3_3)};
constexpr Behavior kViewCheckKnowsCtes{since(v3_2)};
/// How closely CREATE VIEW looks for uses of temporary views.
constexpr Behavior kViewCheckEntersSubqueries{since(v3_0)};

/// How many plan nodes a view may get from other views and CTEs. It stops views that double at each
/// level while they are still quick to analyze.
constexpr std::uint32_t kMostNodesGained = 50'000;

void check_growth(const Analysis& analysis) {
  if (analysis.analyzed->size > kMostNodesGained + analysis.text->sql.size()) {
    raise(error::kOverLimit, {},
          {"the plan of this view", "50,000 nodes, plus one for each byte of its text"});
  }
}

void check_view_clauses(const CreateView& create, const Dialect& dialect) {
  const auto refuse = [&](const ErrorKind& kind, Facts facts) {
    if (dialect.has(kParserChecksViewClauses)) raise_parse_error(kind, facts);
    raise(kind, {}, facts);
  };
  const bool temporary = create.scope != ViewScope::Permanent;
  if (create.if_not_exists && (create.replace || temporary)) {
    refuse(error::kClausesConflict, {"IF NOT EXISTS", temporary ? "TEMPORARY" : "OR REPLACE"});
  }
  if (temporary && create.name.size() > 1)
    refuse(error::kQualifiedTemporaryView, {join(create.name, ".")});
}

Table empty_view(const CreateView& create, const Command& command) {
  if (create.must_exist) {
    const TableRef altered = command.find(create.name);
    const Table& old = altered ? *altered : command.require(create.name);
    return command.new_table(old.kind == TableKind::Table ? TableKind::View : old.kind, old);
  }
  if (create.scope == ViewScope::Permanent)
    return command.new_table(TableKind::View, command.new_name(create.name));
  QualifiedName name = *temporary_name(create.name, command.dialect);
  if (create.scope == ViewScope::GlobalTemporary) name.database = kGlobalTemporaryDatabase;
  return command.new_table(TableKind::TemporaryView, name);
}

void define_view_columns(Table& view, const CreateView& create, const Command& command) {
  const Exprs output = command.analysis.analyzed->output();
  if (!create.columns.empty() && create.columns.size() != output.size()) {
    raise(create.columns.size() > output.size() ? error::kTooFewViewColumns
                                                : error::kTooManyViewColumns,
          {}, {std::to_string(create.columns.size()), std::to_string(output.size())});
  }
  for (std::size_t i = 0; i < output.size(); ++i) {
    const std::string name(name_of(output[i]));
    const Metadata metadata = metadata_of(output[i]);
    if (view.kind == TableKind::View && metadata.generated_name &&
        !command.dialect.enabled(setting::kAutoAliasInView)) {
      raise(error::kViewColumnWithoutAlias, output[i]->span, {backquoted(name)});
    }
    const Type type = metadata.char_type ? metadata.char_type : output[i]->type;
    view.query_columns.push_back(name);
    view.columns.push_back(
        {create.columns.empty() ? name : std::string(create.columns[i].name),
         keep_type(*view.memory, type), output[i]->nullable,
         create.columns.empty() ? metadata.has_comment : create.columns[i].has_comment});
  }
}

/// `ctes` has the names that an enclosing WITH defines.
void add_views_named(PlanRef plan, std::vector<std::string_view>& ctes, const Command& command,
                     std::vector<TableRef>& views) {
  const std::size_t outer_ctes = ctes.size();
  if (const auto* with = plan->as<With>()) {
    for (const PlanRef definition : with->definitions.value) {
      if (with->recursive) ctes.push_back(definition->get<SubqueryAlias>().name.back());
      add_views_named(definition, ctes, command, views);
      if (command.dialect.has(kViewCheckKnowsCtes))
        ctes.push_back(definition->get<SubqueryAlias>().name.back());
    }
  } else if (const auto* relation = plan->as<UnresolvedRelation>()) {
    const auto hides = [&](std::string_view cte) {
      return command.dialect.same_name(cte, relation->name[0]);
    };
    const TableRef table =
        relation->name.size() == 1 && any_of(ctes, hides) ? nullptr : command.find(relation->name);
    if (table && table->kind != TableKind::Table) views.push_back(table);
  }
  if (command.dialect.has(kViewCheckEntersSubqueries)) {
    for (const ExprRef subquery : subqueries_of(plan))
      add_views_named(subquery->get<Subquery>().plan.value, ctes, command, views);
  }
  for (const PlanRef child : plan->children) add_views_named(child, ctes, command, views);
  ctes.resize(outer_ctes);
}

bool refers_to_itself(const Table& view, const Catalog& catalog) {
  const std::string own_name = view.full_name();
  std::vector<std::string> pending = view.views_read;
  std::unordered_set<std::string> seen;
  while (!pending.empty()) {
    const std::string name = std::move(pending.back());
    pending.pop_back();
    if (name == own_name) return true;
    const TableRef read = catalog.table(name);
    if (read && seen.insert(name).second) append(pending, read->views_read);
  }
  return false;
}

void check_references(Table& view, bool replaces, const Command& command) {
  std::vector<TableRef> named;
  std::vector<std::string_view> ctes;
  add_views_named(command.analysis.parsed, ctes, command, named);
  for (const TableRef& read : named) {
    if (view.kind == TableKind::View && read->kind == TableKind::TemporaryView) {
      raise(error::kViewOfTemporaryObject, {}, {read->full_name()});
    }
    view.views_read.push_back(read->full_name());
  }
  if (replaces && refers_to_itself(view, command.catalog))
    raise(error::kRecursiveView, {}, {view.full_name()});
}

/// A frozen catalog holds the earlier views with theirs, so plain deletion would recurse once for
/// each view of a script.
void delete_frozen_catalog(const Catalog* catalog) {
  thread_local std::vector<const Catalog*> queue;
  queue.push_back(catalog);
  if (queue.size() > 1) return;
  for (std::size_t next = 0; next < queue.size(); ++next) delete queue[next];
  queue.clear();
}

/// A list of columns fixes their names, so then only the types evolve.
ViewSchema schema_mode(std::string_view word, bool lists_columns, const Dialect& dialect) {
  if (word == "EVOLUTION" && !lists_columns) return ViewSchema::Evolution;
  if (word == "EVOLUTION" || word == "TYPE") return ViewSchema::TypeEvolution;
  if (!dialect.enabled(setting::kViewSchemaModes)) return ViewSchema::Unstated;
  const bool compensates =
      word.empty() ? dialect.enabled(setting::kViewSchemaCompensation) : word == "COMPENSATION";
  return compensates ? ViewSchema::Compensation : ViewSchema::Binding;
}

void check_replacement(const Table& existing, const CreateView& create) {
  if (existing.kind == TableKind::Table && !existing.catalog.empty() &&
      (create.replace || create.must_exist)) {
    raise(error::kWrongObjectKind, {}, {existing.full_name(), "table", "view"});
  }
  if (create.replace || create.must_exist || existing.declared || existing.opaque) return;
  raise(existing.kind == TableKind::TemporaryView ? error::kTemporaryViewExists
                                                  : error::kObjectExists,
        {}, {existing.full_name()});
}

}  // namespace

void create_view(const CreateView& create, const Command& command) {
  check_view_clauses(create, command.dialect);
  check_growth(command.analysis);
  Table view = empty_view(create, command);
  const TableRef existing = command.catalog.table(view.full_name());
  if (view.kind == TableKind::TemporaryView) view.written_name = create.name.back();
  define_view_columns(view, create, command);
  require_storable_collations(view, command.dialect);
  if (existing && create.if_not_exists && !existing->declared) return;
  if (existing) check_replacement(*existing, create);

  if (view.kind == TableKind::TemporaryView &&
      command.dialect.enabled(setting::kStoreAnalyzedView)) {
    view.frozen_catalog = {new Catalog(command.catalog), delete_frozen_catalog};
  } else {
    require_distinct_columns(view, command.dialect);
    require_metastore_view(view, command.dialect);
    check_references(view, existing != nullptr, command);
    if (view.kind == TableKind::View) refuse_variables(command.analysis);
  }
  command.keep_query(view, create.query_span);
  view.view_schema =
      create.must_exist && existing
          ? existing->view_schema
          : schema_mode(create.schema_mode, !create.columns.empty(), command.dialect);
  view.default_string = command.analysis.tree.default_string;
  command.catalog.put(std::move(view));
}

void alter_defaults(const AlterDefaults& alter, const Command& command) {
  Table table = command.require(alter.name);
  const bool wants_view = !alter.schema_mode.empty();
  if (table.kind != (wants_view ? TableKind::View : TableKind::Table)) {
    const std::string_view kind = table.kind == TableKind::Table  ? "table"
                                  : table.kind == TableKind::View ? "view"
                                                                  : "temporary view";
    raise(error::kWrongObjectKind, {}, {table.full_name(), kind, wants_view ? "view" : "table"});
  }
  if (wants_view) table.view_schema = schema_mode(alter.schema_mode, false, command.dialect);
  if (!wants_view) table.default_string = alter.default_string;
  command.catalog.put(std::move(table));
}

}  // namespace sqlexplain
