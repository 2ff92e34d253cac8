#include <algorithm>

#include "base/text.hpp"
#include "catalog/unknown_format.hpp"
#include "diagnostics/assumable.hpp"
#include "diagnostics/command_errors.hpp"
#include "diagnostics/write_errors.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/location_settings.hpp"
#include "dialect/table_settings.hpp"
#include "parser/token_reader.hpp"
#include "rules/resolution/support/hive_tables.hpp"
#include "session/commands/commands.hpp"
#include "session/commands/formats.hpp"
#include "session/commands/storage.hpp"
#include "session/commands/table_design.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kLocationIsFilled{"LOCATION_ALREADY_EXISTS",
                                      "the folder {0} still has the files of an earlier statement"};

/// The clauses of Hive's CREATE TABLE and those that go with USING can be mixed.
constexpr Behavior kOneCreateTableSyntax{since(v3_1)};

std::vector<ColumnDefinition> columns_of_query(PlanRef query) {
  return mapped(query->output(), [&](ExprRef column) {
    const Metadata metadata = metadata_of(column);
    const Type type = metadata.char_type ? metadata.char_type : column->type;
    return ColumnDefinition{name_of(column), query->tree->as_nullable(type), true,
                            metadata.has_comment};
  });
}

void copy_definition(Table& table, const CreateTable& create, const Command& command) {
  const Table& model = command.require(create.like);
  if (model.kind == TableKind::Table && !states_format(create)) {
    table.format = model.format;
    table.provider = model.provider;
  }
  table.buckets = model.buckets;
  table.partition_count = model.partition_count;
  table.partition_keys = model.partition_keys;
  for (const Column& column : model.columns) {
    table.columns.push_back(
        stored_column({column.name, column.type, column.nullable, column.has_comment}, table,
                      command.analysis.tree));
  }
}

void define_columns(Table& table, const CreateTable& create, const Command& command) {
  const Tree& tree = command.analysis.tree;
  const bool has_types = !create.columns.empty() &&
                         all_of(create.columns, [](const auto& each) { return bool(each.type); });
  auto written = create.query != nullptr && !has_types ? columns_of_query(command.analysis.analyzed)
                                                       : create.columns.to_vector();
  for (std::size_t i = 0; i < std::min(written.size(), create.columns.size()); ++i)
    written[i].name = create.columns[i].name;
  if (written.empty()) raise(error::kColumnsFromFiles, {}, {table.full_name()});
  for (const ColumnDefinition& column : written)
    table.columns.push_back(stored_column(column, table, tree));

  for (const ColumnDefinition& key : create.partition_columns) {
    const auto named = find_column(table.columns, key.name, command.dialect);
    if (key.type) {
      table.partition_keys.emplace_back(key.name);
      table.columns.push_back(stored_column(key, table, tree));
    } else if (named == table.columns.end()) {
      raise(error::kNoSuchTableColumn, key.span, {table.full_name(), key.name});
    } else if (table.provider->is_v2()) {
      // These formats keep the columns in the order in which they were written.
      table.partition_keys.push_back(named->name);
      continue;
    } else if (table.columns.end() - named <= table.partition_count) {
      raise(error::kColumnDefinedTwice, key.span, {key.name});
    } else {
      std::rotate(named, named + 1, table.columns.end());
    }
    ++table.partition_count;
  }
}

void check_table_clauses(const CreateTable& create, const Dialect& dialect) {
  const auto refuse_if = [](bool conflict, std::string_view one, std::string_view other) {
    if (conflict) raise_parse_error(error::kClausesConflict, {one, other});
  };
  const bool has_provider = !create.provider.empty();
  const bool has_typed_key = any_of(create.partition_columns, [](const ColumnDefinition& key) {
    return static_cast<bool>(key.type);
  });
  refuse_if(create.query != nullptr && !create.columns.empty() && !create.is_dataset,
            "a list of columns", "AS SELECT");
  refuse_if(create.temporary && !has_provider, "TEMPORARY", "a table without USING");
  refuse_if(create.temporary && create.query != nullptr, "TEMPORARY", "AS SELECT");
  refuse_if(has_provider && create.hive_clauses, "USING", "STORED AS or ROW FORMAT");
  refuse_if(has_provider && has_typed_key && !dialect.has(kOneCreateTableSyntax), "USING",
            "a partition column with a type");
  refuse_if(create.query != nullptr && has_typed_key, "a partition column with a type",
            "AS SELECT");
  refuse_if(!has_provider && !create.partition_columns.empty() && !has_typed_key &&
                !dialect.has(create.query != nullptr ? behavior::kStandardTableSyntax
                                                     : kOneCreateTableSyntax),
            "a partition column without a type", "a table without USING");
  refuse_if(!has_provider && !create.storage.options.empty() && !dialect.has(kOneCreateTableSyntax),
            "OPTIONS", "a table without USING");
  if (create.temporary && create.name.size() > 1)
    raise_parse_error(error::kQualifiedTemporaryView, {join(create.name, ".")});
}

Table empty_table(const CreateTable& create, const Command& command) {
  QualifiedName name = create.temporary ? *temporary_name(create.name, command.dialect)
                                        : command.new_name(create.name);
  if (create.global) name.database = kGlobalTemporaryDatabase;
  Table table = command.new_table(TableKind::Table, name);
  if (create.temporary) table.written_name = create.name.back();
  if (command.session.open_world && equals_ignoring_case(create.provider, kUnknownFormatName)) {
    const bool is_delta = command.dialect.on_databricks();
    choose_format(table, {.provider = (is_delta ? provider::kDelta : provider::kParquet).name},
                  command.dialect);
    if (!is_delta) table.provider = &provider::kUnknown;
    return table;
  }
  choose_format(table, create, command.dialect);
  if (!table.provider->is_v2() &&
      (create.needs_transactions || (create.replace && !create.temporary))) {
    // Outside the session's own catalog, the default format is that catalog's.
    if (states_format(create) || table.catalog == kSessionCatalog || !command.session.open_world) {
      raise(error::kNeedsTransactionalTable, {},
            {create.replace ? "REPLACE TABLE" : "a constraint or a partition transform"});
    }
    choose_format(table, {.provider = provider::kDelta.name}, command.dialect);
  }
  return table;
}

PlanRef write_of_query(const Table& table, Analysis& analysis) {
  const PlanRef query = analysis.analyzed;
  Arena& arena = analysis.arena;
  const ScopedValue at(analysis.tree.origin, query->span);
  const Dialect& dialect = analysis.dialect;
  const Provider* writer = table.provider;
  if (writer->is_hive()) {
    const Provider* own = converted_source(*writer, dialect);
    if (own != nullptr && table.partition_count == 0 &&
        dialect.enabled(setting::kConvertHiveCtas)) {
      writer = own;
    } else {
      check_hive_write(table, table.partition_count, {}, dialect);
    }
  }
  return analysis.tree.make(Write{
      .command = table.provider->is_hive() ? "CreateHiveTableAsSelectCommand"
                 : table.provider->is_v2() ? "CreateTableAsSelect"
                                           : "CreateDataSourceTableAsSelectCommand",
      .table = {arena.keep(table.catalog), arena.keep(table.database), arena.keep(table.name)},
      .columns = {query->output()},
      .query = query,
      .writer = writer->is_v2() ? nullptr : writer});
}

/// Only a plain script is followed, since a program may remove files between its statements.
void fill_location(const Table& table, const Command& command) {
  const Excerpt& text = *command.analysis.text;
  if (table.provider->is_v2() || table.provider->is_hive() || text.embedding ||
      command.dialect.on_databricks()) {
    return;
  }
  TokenReader words(text.sql);
  Lexeme path = words.next_token();
  for (bool follows_keyword = false; path && !(follows_keyword && path.kind == TokenKind::String);
       path = words.next_token()) {
    follows_keyword = path.is("LOCATION");
  }
  SharedMap<std::string>& filled = command.session.filled_locations;
  if (filled.find(path.text) != nullptr && !command.dialect.enabled(setting::kCreateOverFiles))
    raise(kLocationIsFilled, {}, {path.text});
  if (path) filled.put(path.text, std::make_shared<std::string>(table.full_name()));
}

}  // namespace

void create_table(const CreateTable& create, const Command& command) {
  check_table_clauses(create, command.dialect);
  Table table = empty_table(create, command);
  if (create.default_string) table.default_string = create.default_string;
  if (create.like.empty()) {
    define_columns(table, create, command);
  } else {
    copy_definition(table, create, command);
  }
  define_design(table, create, command);
  require_storable_columns(table, command.analysis.tree);
  define_storage(table, create, command);

  const TableRef existing = command.catalog.table(table.full_name());
  if (create.must_exist && !existing) command.require(create.name);
  const bool surely_exists = existing && !existing->declared && !existing->opaque;
  if (create.replace && surely_exists && table.provider == &provider::kDelta &&
      existing->provider != table.provider) {
    raise(error::kReplacesOtherFormat, {}, {table.full_name()});
  }
  if (surely_exists && !create.replace && !create.if_not_exists)
    raise(error::kObjectExists, {}, {table.full_name()});
  if (create.query != nullptr && create.storage.has_location && !create.if_not_exists)
    fill_location(table, command);
  if (create.query != nullptr) command.analysis.analyzed = write_of_query(table, command.analysis);
  if (!existing || existing->declared || !create.if_not_exists)
    command.catalog.put(std::move(table));
}

}  // namespace sqlexplain
