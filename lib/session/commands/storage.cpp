#include "session/commands/storage.hpp"

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "catalog/hive_formats.hpp"
#include "catalog/table_sizes.hpp"
#include "diagnostics/command_errors.hpp"
#include "diagnostics/table_errors.hpp"
#include "dialect/table_settings.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// The metastore refuses a comma in a column's name, and also `:` and `;` in a field's.
constexpr Behavior kMetastoreRestrictsNames{before(v4_0)};
/// The name of a field of a Hive table may be any word, unless its serde reads the types as text.
constexpr Behavior kTextSerdeTakesAnyField{since(v4_0)};
constexpr Behavior kHiveStoresNullType{since(v3_2)};
constexpr Behavior kExternalWithUsing{since(v3_2)};
constexpr Behavior kMetastoreRefusesNullInViews{before(v3_1)};
/// The parser builds the whole table, and so finds the faults of its clauses.
constexpr Behavior kParserChecksStorage{before(v3_1)};

bool is_in_metastore(const Table& table, const Dialect& dialect) {
  return table.catalog == kSessionCatalog && !table.provider->is_v2() && !dialect.on_databricks() &&
         has_metastore(dialect);
}

void require_metastore_name(std::string_view name, bool is_field, const Table& table,
                            const Dialect& dialect) {
  if (all_of(name, is_word_character)) return;
  const bool has_separator = name.find_first_of(is_field ? ",:;" : ",") != name.npos;
  const bool is_parsed = is_field && table.provider->is_hive() &&
                         (table.format != kTextSerde || !dialect.has(kTextSerdeTakesAnyField));
  if ((has_separator && dialect.has(kMetastoreRestrictsNames)) || is_parsed ||
      table.format == kAvroSerde) {
    raise(error::kNameNotInMetastore, {}, {backquoted(name)});
  }
}

void require_metastore_fields(Type type, const Table& table, const Dialect& dialect) {
  for (const Field& field : type.fields()) {
    if (type.is_struct()) require_metastore_name(field.name, true, table, dialect);
    require_metastore_fields(field.type, table, dialect);
  }
}

bool serde_can_store(const Table& table, Type type, const Dialect& dialect) {
  if (type.is_null())
    return table.provider->own_source == nullptr && dialect.has(kHiveStoresNullType);
  if (type.is_interval() || type == kTimestampNtz || type.is(TypeKind::Variant)) return false;
  if (type.is_map() && table.format == kAvroSerde && !type.fields()[0].type.is_string())
    return false;
  return all_of(type.fields(),
                [&](const Field& field) { return serde_can_store(table, field.type, dialect); });
}

void check_location(const CreateTable& create, const Table& table, const Dialect& dialect) {
  const bool has_path = find_property(create.storage.options, "path") != nullptr;
  if (has_path && create.storage.has_location)
    raise_parse_error(error::kClausesConflict, {"LOCATION", "the option path"});
  if (!create.external || table.provider->is_v2()) return;
  if (!table.provider->is_hive() && !dialect.has(kExternalWithUsing))
    refuse_storage(error::kClausesConflict, {"EXTERNAL", "USING"}, dialect);
  if (!has_path && !create.storage.has_location)
    refuse_storage(error::kExternalWithoutLocation, {}, dialect);
}

void check_buckets(const StorageClauses& storage, const Table& table, const Command& command) {
  for (const Names names : {storage.bucket_columns, storage.sort_columns}) {
    for (const std::string_view name : names) {
      const auto column = find_column(table.columns, name, command.dialect);
      if (column == table.columns.end())
        raise(error::kNoSuchTableColumn, {}, {table.full_name(), name});
      if (table.columns.end() - column <= table.partition_count)
        raise(error::kBadBucketColumn, {}, {name, "is a partition column"});
      if (column->type.is_collated() && contains(storage.bucket_columns, name))
        raise(error::kBadBucketColumn, {}, {name, "has a collation"});
      if (column->type.is_map() && contains(storage.sort_columns, name))
        raise(error::kBadBucketColumn, {}, {name, "has no order"});
    }
  }
}

}  // namespace

void refuse_storage(const ErrorKind& kind, Facts facts, const Dialect& dialect) {
  if (dialect.has(kParserChecksStorage)) raise_parse_error(kind, facts);
  raise(kind, {}, facts);
}

void define_storage(Table& table, const CreateTable& create, const Command& command) {
  const StorageClauses& storage = create.storage;
  check_location(create, table, command.dialect);
  if (table.provider->is_v2()) return;
  if (table.provider->is_hive() && !has_metastore(command.dialect))
    raise(error::kNeedsMetastore, {}, {"a Hive table"});
  check_buckets(storage, table, command);
  require_metastore_properties(table, storage.properties, command.dialect);
  table.external = storage.has_location || find_property(storage.options, "path") != nullptr;
  if (!storage.bucket_columns.empty()) {
    table.buckets = {storage.bucket_count,
                     {storage.bucket_columns.begin(), storage.bucket_columns.end()},
                     {storage.sort_columns.begin(), storage.sort_columns.end()}};
  }
  for (const std::string_view key : {"spark.sql.statistics.totalSize", "totalSize"}) {
    const Property* size = find_property(storage.properties, key);
    if (size != nullptr && !table.recorded_size) table.recorded_size = byte_count(size->value);
  }
  if (const Property* mode = find_property(storage.options, "partitionOverwriteMode"))
    table.overwrite_mode = to_upper(mode->value);
  // This serde reads every column as text, and the metastore reports that.
  if (table.format.ends_with(".OpenCSVSerde")) {
    std::for_each(table.columns.begin(), table.columns.end() - table.partition_count,
                  [](Column& column) { column.type = kString; });
  }
}

void require_metastore_columns(const Table& table, const TypeContext& context) {
  const Dialect& dialect = context.dialect;
  if (!is_in_metastore(table, dialect)) return;
  for (const Column& column : table.data_columns()) {
    const Type type = context.without_char_types(column.type);
    require_metastore_name(column.name, false, table, dialect);
    require_metastore_fields(type, table, dialect);
    if (table.provider->is_hive() && !serde_can_store(table, type, dialect))
      raise(error::kTypeNotStorable, {}, {"Hive", column.name, type_name(type, dialect)});
  }
}

void require_metastore_view(const Table& view, const Dialect& dialect) {
  if (!dialect.has(kMetastoreRefusesNullInViews) || !is_in_metastore(view, dialect)) return;
  for (const Column& column : view.columns) {
    if (contains_kind(column.type, TypeKind::Null))
      raise(error::kTypeNotStorable, {}, {"Hive", column.name, type_name(column.type, dialect)});
  }
}

void require_metastore_properties(const Table& table, List<Property> properties,
                                  const Dialect& dialect) {
  for (const Property& property : properties) {
    if ((property.key == "EXTERNAL" || property.key.starts_with("spark.sql.")) &&
        is_in_metastore(table, dialect)) {
      raise(error::kReservedProperty, property.span, {property.key});
    }
  }
}

}  // namespace sqlexplain
