#include "base/ascii.hpp"
#include "base/text.hpp"
#include "diagnostics/command_errors.hpp"
#include "diagnostics/language_errors.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/command_settings.hpp"
#include "dialect/language_settings.hpp"
#include "parser/builder.hpp"

namespace sqlexplain {
namespace {

/// SET refuses an unquoted key with other characters than letters, digits, `_`, `.` and `:`, and
/// RESET may have a key.
constexpr Behavior kSettingKeysAreWords{since(v3_1)};
/// EXPLAIN COST and EXPLAIN CODEGEN fail if analysis does. Otherwise EXPLAIN prints the error.
constexpr Behavior kDetailedExplainFails{before(v3_0)};

/// A view's text is parsed again without a check that all of it was read.
constexpr Behavior kStoredQueriesMayStopEarly{between(v3_5, v4_0)};

constexpr ErrorKind kSchemaModesDisabled{
    "FEATURE_NOT_ENABLED", "WITH SCHEMA needs spark.sql.legacy.viewSchemaBindingMode"};
constexpr ErrorKind kParameterInView{
    "UNSUPPORTED_FEATURE.PARAMETER_MARKER_IN_UNEXPECTED_STATEMENT",
    "the parameter marker {0} gets no value, and a view cannot keep it"};

Names object_name(Syntax command, Tree& tree) {
  return build_names(command[Tag::QualifiedName], tree);
}

List<ColumnDefinition> build_columns(Syntax columns, Tree& tree) {
  std::vector<ColumnDefinition> built;
  for (const Syntax column : columns) {
    if (column.is(Tag::Field)) built.push_back(build_column(column, tree));
  }
  return tree.arena.keep(built);
}

CreateTable build_create_table(Syntax command, Tree& tree) {
  CreateTable table{object_name(command, tree), build_columns(command[Tag::Columns], tree),
                    build_columns(command[Tag::PartitionedBy], tree)};
  if (const Syntax provider = command[Tag::Provider]) table.provider = provider[0].text();
  if (const Syntax stored = command[Tag::StoredAs]) {
    table.stored_as =
        stored[0].is(Tag::Text) ? build_text(stored[0], tree) : build_name(stored[0], tree);
  }
  if (const Syntax serde = command[Tag::RowFormat][Tag::Serde])
    table.serde = build_text(serde[0], tree);
  table.hive_clauses = command.has(Tag::StoredAs) || command.has(Tag::RowFormat);
  table.design = build_design(command, tree);
  table.needs_transactions = table.design.has_constraints || !table.design.transforms.empty();
  table.global = command.has(Tag::Global);
  table.external = command.has(Tag::External);
  table.temporary = command.has(Tag::Temporary);
  if (table.temporary && equals_ignoring_case(command.text_of(command.token(2)), "TABLE") &&
      tree.dialect.enabled(setting::kBlockTemporaryTables)) {
    raise(error::kNotAllowed, command.span(), {"CREATE TEMPORARY TABLE"});
  }
  table.if_not_exists = command.has(Tag::IfNotExists);
  table.replace = command.has(Tag::Replace);
  table.must_exist = command.token().is("REPLACE");
  table.storage = build_storage(command, tree);
  table.default_string = build_collation(command[Tag::DefaultCollation], tree);
  table.like = object_name(command[Tag::LikeTable], tree);
  if (const Syntax query = command[Tag::Query]) table.query = build_query(query, tree);
  return table;
}

/// Each update of a pipeline defines its tables anew.
CreateTable build_dataset(Syntax command, Tree& tree) {
  CreateTable table = build_create_table(command, tree);
  table.is_dataset = true;
  table.replace = true;
  table.if_not_exists = false;
  return table;
}

std::string_view build_schema_mode(Syntax mode, Tree& tree) {
  if (!mode) return "";
  if (!tree.dialect.enabled(setting::kViewSchemaModes)) raise(kSchemaModesDisabled, mode.span());
  return tree.arena.keep(to_upper(mode.text_of(mode.token())));
}

PlanRef build_view_query(Syntax query, Tree& tree) try {
  return build_query(query, tree);
} catch (const LateError& failure) {
  if (failure.is(error::kUnboundParameter))
    raise(kParameterInView, failure.span, {failure.subject});
  throw;
}

/// What Spark reads of a view's stored query. In `SELECT 1 UNION SELECT 2`, it may take the
/// operator for an alias and drop the rest.
Span stored_part(Syntax query, const Dialect& dialect) {
  const Syntax chain = query[Tag::SetOperations];
  for (std::size_t i = 1; dialect.has(kStoredQueriesMayStopEarly) && i + 1 < chain.size(); i += 2) {
    const Syntax items = chain[i - 1].last();
    const bool awaits_alias =
        chain[i - 1].is(Tag::Select) && items.is(Tag::Items) && !items.last().is(Tag::Named);
    if (awaits_alias && chain[i].size() == 0 && chain[i + 1].is(Tag::Select) &&
        !chain[i + 1].has(Tag::From))
      return {query.span().begin, chain[i].span().end, query.span().source};
  }
  return query.span();
}

CreateView build_create_view(Syntax command, Tree& tree) {
  const bool temporary = command.has(Tag::Temporary) || command.is(Tag::CacheAs);
  const ViewScope scope = command.has(Tag::Global) ? ViewScope::GlobalTemporary
                          : temporary              ? ViewScope::Temporary
                                                   : ViewScope::Permanent;
  const Syntax mode = command[Tag::ViewSchema];
  if (mode && temporary)
    raise(error::kNotAllowed, mode.span(), {"WITH SCHEMA for a temporary view"});
  return {.name = object_name(command, tree),
          .scope = scope,
          .columns = build_columns(command[Tag::Columns], tree),
          .if_not_exists = command.has(Tag::IfNotExists),
          .replace = command.has(Tag::Replace) || command.is(Tag::AlterView),
          .must_exist = command.is(Tag::AlterView),
          .query = build_view_query(command[Tag::Query], tree),
          .query_span = stored_part(command[Tag::Query], tree.dialect),
          .schema_mode = build_schema_mode(mode, tree),
          .default_string = build_collation(command[Tag::DefaultCollation], tree)};
}

Drop build_drop(Syntax command, Tree& tree) {
  const Token& word = command[Tag::Token].token();
  // A materialized view is kept as a table.
  const ObjectKind kind = word.is("TABLE") || !word.is_keyword() ? ObjectKind::Table
                          : word.is("VIEW")                      ? ObjectKind::View
                          : word.is("FUNCTION")                  ? ObjectKind::Function
                                                                 : ObjectKind::Database;
  return {kind, object_name(command, tree), command.has(Tag::IfExists), command.has(Tag::Cascade)};
}

AlterColumns build_alter_columns(Syntax command, Tree& tree) {
  const Token& word = command[Tag::Token].token();
  List<ColumnDefinition> columns = build_columns(command[Tag::Columns], tree);
  ColumnChange change = word.is("ADD")       ? ColumnChange::Add
                        : word.is("REPLACE") ? ColumnChange::Replace
                        : word.is("DROP")    ? ColumnChange::Drop
                        : word.is("RENAME")  ? ColumnChange::Rename
                                             : ColumnChange::Alter;
  // Hive's form names the column twice, and renames it if the names differ.
  if (change == ColumnChange::Alter && columns.size() == 2) {
    if (tree.dialect.same_name(columns[0].name, columns[1].name)) {
      columns = columns.drop(1);
    } else {
      change = ColumnChange::Rename;
    }
  }
  return {object_name(command, tree), change, columns, command.has(Tag::IfExists)};
}

std::string_view without_backquotes(std::string_view text) {
  text = trim(text);
  return text.size() > 1 && text.front() == '`' && text.back() == '`'
             ? text.substr(1, text.size() - 2)
             : text;
}

std::string_view setting_key(std::string_view written, Syntax command, const Dialect& dialect) {
  written = trim(written);
  const auto is_plain = [](char c) { return is_word_character(c) || c == '.' || c == ':'; };
  const bool quoted = written.starts_with('`') && written == command.text_of(command.token(1));
  const bool allowed = dialect.has(kSettingKeysAreWords)
                           ? quoted || all_of(written, is_plain)
                           : !command.is(Tag::Reset) || written.empty();
  if (!allowed) raise(error::kBadSettingKey, command.span(), {written});
  return without_backquotes(written);
}

/// SET and RESET take the rest of the statement as raw text.
Statement build_set(Syntax command, Tree& tree) {
  const std::string_view rest =
      trim(tree.source(command.span().source).text.substr(command.token().end));
  if (command.is(Tag::Set) && to_upper(command.text_of(command.token(1))) == "ROLE")
    raise(error::kNotAllowed, command.span(), {"Hive's SET ROLE"});
  if (rest == "-v") return Skipped{};
  const std::size_t equals = rest.find('=');
  const std::string_view key = setting_key(rest.substr(0, equals), command, tree.dialect);
  if (command.is(Tag::Reset)) return Set{.key = key, .reset = true};
  if (equals == std::string_view::npos) return Skipped{};
  return Set{key, without_backquotes(rest.substr(equals + 1))};
}

Use build_set_catalog(Syntax catalog, Tree& tree) {
  const std::string_view name = catalog.is(Tag::Text)   ? build_text(catalog, tree)
                                : catalog.is(Tag::Name) ? build_name(catalog, tree)
                                                        : build_names(catalog, tree)[0];
  return {tree.arena.keep(Names{name, "default"})};
}

Skipped build_explain(Syntax command, Tree& tree) {
  // Building finds the rest of what Spark's parser refuses.
  Skipped explain;
  try {
    const Statement inner = build_statement(command.last(), tree);
    if (const auto* query = std::get_if<Query>(&inner)) explain.explained = query->plan;
  } catch (const LateError&) {
    return {};
  }
  if (command.has(Tag::Token) && tree.dialect.has(kDetailedExplainFails))
    raise(error::kUnsupported, command[0].span(), {"this mode of EXPLAIN"});
  return explain;
}

/// The root keeps the query's rows from being taken for the command's.
Query build_describe_query(Syntax command, Tree& tree) {
  const PlanRef query = build_query(command[Tag::Query], tree);
  return {tree.make(Write{"DescribeQueryCommand", {}, false, {}, query}), true};
}

}  // namespace

Statement build_statement(Syntax command, Tree& tree) {
  switch (command.tag()) {
    case Tag::Query: return Query{build_query(command, tree)};
    case Tag::Explain: return build_explain(command, tree);
    case Tag::DescribeQuery: return build_describe_query(command, tree);
    case Tag::SetCatalog: return build_set_catalog(command[0], tree);
    case Tag::CreateTable: return build_create_table(command, tree);
    case Tag::Clone: return build_clone(command, tree);
    case Tag::MaintainTable: return build_maintenance(command, tree);
    case Tag::CreateDataset: return build_dataset(command, tree);
    case Tag::CreateView:
    case Tag::AlterView:
    case Tag::CacheAs: return build_create_view(command, tree);
    case Tag::CreateDatabase:
      build_properties(command[Tag::Properties], PropertyOwner::Database, tree);
      return CreateDatabase{object_name(command, tree), command.has(Tag::IfNotExists)};
    case Tag::CreateFunction: return build_create_function(command, tree);
    case Tag::DeclareVariables: return build_declare(command, tree);
    case Tag::SetVariables: return build_set_variables(command, tree);
    case Tag::ExecuteImmediate: return build_execute_immediate(command, tree);
    case Tag::Condition: return build_block_condition(command, tree);
    case Tag::AlterDefaults:
      return AlterDefaults{object_name(command, tree),
                           build_schema_mode(command[Tag::ViewSchema], tree),
                           build_collation(command[Tag::DefaultCollation], tree)};
    case Tag::DropVariable:
      return Drop{ObjectKind::Variable, object_name(command, tree), command.has(Tag::IfExists)};
    case Tag::Drop: return build_drop(command, tree);
    case Tag::Use: return Use{object_name(command, tree)};
    case Tag::RenameTable:
      return RenameTable{object_name(command, tree), build_names(command.last(), tree)};
    case Tag::AlterColumns: return build_alter_columns(command, tree);
    case Tag::Set:
    case Tag::Reset: return build_set(command, tree);
    case Tag::SetTimeZone:
      if (!command.has(Tag::Text))
        raise(error::kUnsupported, command.span(), {"a time zone that is not a string"});
      return Set{setting::kSessionTimeZone.key, build_text(command[0], tree)};
    default: return build_table_command(command, tree);
  }
}

}  // namespace sqlexplain
