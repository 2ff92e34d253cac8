#include "session/commands/commands.hpp"

#include "base/holes.hpp"
#include "base/text.hpp"
#include "catalog/paths.hpp"
#include "diagnostics/command_errors.hpp"

namespace sqlexplain {
namespace {

struct Dispatch {
  void operator()(const Query& /*query*/) const { evolve_schemas(command); }
  void operator()(const Skipped& /*skipped*/) const {
    command.analysis.status = Status::Skipped;
    command.session.filled_locations = {};
  }
  void operator()(const CreateTable& create) const { create_table(create, command); }
  void operator()(const MaintainTable& maintain) const { maintain_table(maintain, command); }
  void operator()(const CreateView& create) const { create_view(create, command); }
  void operator()(const CreateDatabase& create) const { create_database(create, command); }
  void operator()(const CreateFunction& create) const { create_function(create, command); }
  void operator()(const DeclareVariables& declare) const { declare_variables(declare, command); }
  void operator()(const SetVariables& set) const { set_variables(set, command); }
  void operator()(const AlterDefaults& alter) const { alter_defaults(alter, command); }
  void operator()(const Condition& condition) const { check_condition(condition, command); }
  /// The session runs the statement that it holds.
  void operator()(const ExecuteImmediate& /*execute*/) const {}
  void operator()(const Use& use) const { use_database(use, command); }
  void operator()(const Set& set) const { change_setting(set, command); }
  void operator()(const RenameTable& rename) const { rename_table(rename, command); }
  void operator()(const AlterColumns& alter) const { alter_columns(alter, command); }
  void operator()(const TableCommand& written) const { run_table_command(written, command); }
  void operator()(const Drop& drop) const {
    switch (drop.kind) {
      case ObjectKind::Table:
      case ObjectKind::View: return drop_table_or_view(drop, command);
      case ObjectKind::Database: return drop_database(drop, command);
      case ObjectKind::Function: return drop_function(drop, command);
      case ObjectKind::Variable: return drop_variable(drop, command);
    }
  }

  Command command;
};

}  // namespace

void carry_out(Analysis& analysis, Session& session) {
  std::visit(Dispatch{{analysis, session}}, analysis.statement);
}

Table with_own_memory(const Table& original) {
  Table table = original;
  table.memory = std::make_shared<Arena>();
  for (Column& column : table.columns) column.type = keep_type(*table.memory, column.type);
  return table;
}

QualifiedName Command::new_name(Names name) const {
  QualifiedName full = qualified_name(name, catalog.current_database(), dialect);
  if (full.database == kGlobalTemporaryDatabase)
    raise(error::kReservedDatabase, {}, {full.database});
  if (full.catalog == kSessionCatalog && provider_of_path(name) == nullptr)
    require_storable_name(full.name);
  return full;
}

TableRef Command::find(Names name) const {
  return analysis.catalog.look_up(name, catalog.current_database(), dialect);
}

const Table& Command::require(Names name) const {
  const Table* table = analysis.catalog.find_table(name, catalog.current_database(), dialect);
  if (table == nullptr) {
    const auto known = catalog.table_names(catalog.current_database());
    raise_with_suggestions(error::kNoSuchObject, {}, {join(name, ".")},
                           similar_names(name.back(), known));
  }
  return *table;
}

Table Command::new_table(TableKind kind, QualifiedName name) const {
  Table table{std::move(name), kind};
  table.definition = analysis.text;
  table.memory = std::make_shared<Arena>();
  return table;
}

void Command::keep_query(Table& view, Span span) const {
  view.query = analysis.text->sql.substr(span.begin, span.end - span.begin);
  view.query_offset = span.begin;
  view.query_database = catalog.current_database();
  view.query_settings = dialect.overrides();
  view.query_platform = dialect.platform();
}

void require_storable_name(std::string_view name) {
  if (end_of_word(name, 0) != name.size()) raise(error::kBadObjectName, {}, {backquoted(name)});
}

void raise_parse_error(const ErrorKind& kind, Facts facts) {
  SqlError failure(kind, {}, facts);
  failure.phase = ErrorPhase::Parse;
  throw failure;
}

}  // namespace sqlexplain
