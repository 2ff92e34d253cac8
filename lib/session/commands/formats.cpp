#include "session/commands/formats.hpp"

#include <unordered_set>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "catalog/hive_formats.hpp"
#include "diagnostics/command_errors.hpp"
#include "diagnostics/table_errors.hpp"
#include "dialect/command_settings.hpp"
#include "dialect/table_settings.hpp"
#include "session/commands/commands.hpp"
#include "session/commands/storage.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// Parquet column names cannot have any of ` ,;{}()=`, tabs or line feeds.
constexpr Behavior kParquetRestrictsNames{before(v3_3)};
constexpr Behavior kOrcRestrictsNames{before(v3_1)};
constexpr Behavior kTablesRejectRepeatedFields{since(v3_1)};
constexpr Behavior kParquetRestrictsFieldNames{between(v3_2, v3_3)};
constexpr Behavior kCsvRejectsBinary{between(v3_4, v4_0)};
constexpr Behavior kTablesRejectNullType{between(v3_1, v3_2)};
constexpr Behavior kParquetStoresNullType{since(v4_1)};
constexpr Behavior kFilesStoreAnsiIntervals{since(v3_3)};
/// Only a Hive table may have a CHAR column.
constexpr Behavior kCharNeedsHive{between(v3_0, v3_1)};
/// A CHAR or VARCHAR column is a string, but keeps its written type in its metadata.
constexpr Behavior kCharLeavesMetadata{before(v3_0)};

std::string_view serde_of(const CreateTable& create, const Dialect& dialect) {
  const StorageClauses& storage = create.storage;
  if (storage.format_is_classes) return create.serde.empty() ? kTextSerde : create.serde;
  const Property* option = find_property(storage.options, "fileFormat");
  const std::string_view name = !create.stored_as.empty() ? create.stored_as
                                : option != nullptr       ? option->value
                                                          : "";
  const HiveFormat* format =
      find_hive_format(name.empty() ? dialect.value(setting::kHiveDefaultFormat) : name);
  if (!name.empty()) {
    if (format == nullptr) refuse_storage(error::kUnknownHiveFormat, {name}, dialect);
    if (storage.delimited ? format->name != "textfile"
                          : !create.serde.empty() && !format->takes_serde) {
      raise_parse_error(error::kClausesConflict,
                        {"this ROW FORMAT", formatted("STORED AS {}", name)});
    }
  }
  if (const Property* serde = find_property(storage.options, "serde")) return serde->value;
  return !create.serde.empty() ? create.serde : format != nullptr ? format->serde : kTextSerde;
}

bool is_hive_table(const CreateTable& create, const Table& table, const Dialect& dialect) {
  if (states_format(create)) return create.hive_clauses;
  // LIKE takes the default source where its model is a view.
  return create.like.empty() && table.catalog == kSessionCatalog &&
         dialect.enabled(setting::kHiveTableByDefault) &&
         (create.query == nullptr || !dialect.enabled(setting::kConvertCtas));
}

/// The format of the files, whoever writes them.
std::string_view file_format(const Table& table) {
  const Provider* own = table.provider->own_source;
  return own != nullptr ? own->name : table.format;
}

void require_distinct(const std::vector<std::string_view>& names, const Dialect& dialect) {
  const bool exact = dialect.enabled(setting::kCaseSensitive);
  std::unordered_set<std::string> seen;
  for (const std::string_view name : names) {
    if (!seen.insert(exact ? std::string(name) : to_lower(name)).second) {
      raise(error::kColumnDefinedTwice, {}, {name});
    }
  }
}

void require_storable_column_name(std::string_view name, const Table& table,
                                  const Dialect& dialect) {
  const std::string_view format = file_format(table);
  const bool restricted = format == "parquet" ? dialect.has(kParquetRestrictsNames)
                                              : format == "orc" && dialect.has(kOrcRestrictsNames);
  if (restricted && !has_hole(name) && name.find_first_of(" ,;{}()\n\t=") != name.npos) {
    raise(error::kNameNotStorable, {}, {format, backquoted(name)});
  }
}

void require_storable_fields(Type type, const Table& table, const Dialect& dialect) {
  if (type.is_struct() && dialect.has(kTablesRejectRepeatedFields)) {
    require_distinct(mapped(type.fields(), [](const Field& field) { return field.name; }), dialect);
  }
  for (const Field& field : type.fields()) {
    if (dialect.has(kParquetRestrictsFieldNames))
      require_storable_column_name(field.name, table, dialect);
    require_storable_fields(field.type, table, dialect);
  }
}

bool can_store(std::string_view format, Type type, const Dialect& dialect) {
  if (format == "text") return type.is_string();
  if (format == "csv" && (type.is_nested() || (type == kBinary && dialect.has(kCsvRejectsBinary))))
    return false;
  if (type.is_null()) {
    return !dialect.has(kTablesRejectNullType) &&
           (format == "json" || (format == "parquet" && dialect.has(kParquetStoresNullType)));
  }
  if (type.is_interval()) return type.is_ansi_interval() && dialect.has(kFilesStoreAnsiIntervals);
  return all_of(type.fields(),
                [&](const Field& field) { return can_store(format, field.type, dialect); });
}

/// Iceberg has no integers smaller than INT, and no strings of limited length.
Type as_iceberg_stores(Type type, const TypeContext& context) {
  if (type == kByte || type == kShort) return kInt;
  if (!type.is_nested()) return context.without_char_types(type);
  return context.with_fields(
      type, mapped(type.fields(), [&](const Field& field) {
        return Field{field.name, as_iceberg_stores(field.type, context), field.nullable};
      }));
}

Type with_varchar_for_char(Type type, const TypeContext& context) {
  if (type.is(TypeKind::Char)) return Type::sized(TypeKind::Varchar, type.length());
  if (!type.is_nested()) return type;
  return context.with_fields(
      type, mapped(type.fields(), [&](const Field& field) {
        return Field{field.name, with_varchar_for_char(field.type, context), field.nullable};
      }));
}

}  // namespace

bool states_format(const CreateTable& create) {
  return create.hive_clauses || !create.provider.empty();
}

void choose_format(Table& table, const CreateTable& create, const Dialect& dialect) {
  if (dialect.on_databricks() && !states_format(create))
    return choose_format(table, {.provider = provider::kDelta.name}, dialect);
  const std::string name =
      to_lower(create.provider.empty() ? dialect.value(setting::kDefaultSource) : create.provider);
  if (is_hive_table(create, table, dialect) || name == provider::kHive.name) {
    table.format = serde_of(create, dialect);
    table.provider = &provider_of_serde(table.format);
    return;
  }
  for (const Provider* known : provider::kNamed) {
    if (name != known->name && !name.ends_with(formatted(".{}", known->name))) continue;
    table.provider = known;
    table.format = provider::format_name(*known);
    return;
  }
  // A class name is taken on trust, but a short name could as well be a misspelling.
  if (name.find('.') == std::string::npos)
    raise(error::kUnsupported, {}, {formatted("the data source {}", name)});
  table.provider = &provider::kOtherSource;
  table.format = name;
}

void require_distinct_columns(const Table& table, const Dialect& dialect) {
  require_distinct(
      mapped(table.columns, [](const Column& column) { return std::string_view(column.name); }),
      dialect);
}

void require_storable_columns(const Table& table, const TypeContext& context) {
  const Dialect& dialect = context.dialect;
  require_distinct_columns(table, dialect);
  const std::size_t data_count = table.columns.size() - table.partition_count;
  if (data_count == 0) raise(error::kOnlyPartitionColumns, {});
  require_storable_collations(table, dialect);
  if (table.provider->is_v2()) return;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const Column& column = table.columns[i];
    const Type type = context.without_char_types(column.type);
    if (i >= data_count) {
      if (!type.is_atomic())
        raise(error::kBadPartitionType, {}, {column.name, type_name(type, dialect)});
      continue;
    }
    require_storable_column_name(column.name, table, dialect);
    require_storable_fields(type, table, dialect);
    if (!table.provider->is_hive() && !can_store(table.format, type, dialect))
      raise(error::kTypeNotStorable, {}, {table.format, column.name, type_name(type, dialect)});
  }
  require_metastore_columns(table, context);
}

Column stored_column(const ColumnDefinition& written, const Table& table,
                     const TypeContext& context) {
  if (context.dialect.has(kCharNeedsHive) && !table.provider->is_hive() &&
      contains_kind(written.type, TypeKind::Char)) {
    raise(error::kTypeNotStorable, {},
          {table.format, written.name, type_name(written.type, context.dialect)});
  }
  Type type =
      table.provider->can(Ability::KeepsNotNull) ? written.type : context.as_nullable(written.type);
  if (table.provider == &provider::kIceberg) type = as_iceberg_stores(type, context);
  if (has_char_type(type)) {
    if (context.dialect.enabled(setting::kCharVarcharAsString)) {
      type = context.without_char_types(type);
    } else if (context.dialect.enabled(setting::kCharAsVarchar)) {
      type = with_varchar_for_char(type, context);
    }
  }
  return {std::string(written.name),
          keep_type(*table.memory, type),
          written.nullable || !table.provider->can(Ability::KeepsNotNull),
          written.has_comment ||
              (has_char_type(written.type) && context.dialect.has(kCharLeavesMetadata)),
          std::string(written.details.default_sql),
          written.details.generation != Generation::None};
}

}  // namespace sqlexplain
