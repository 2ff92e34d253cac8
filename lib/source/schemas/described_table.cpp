#include "source/schemas/described_table.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "catalog/catalog.hpp"
#include "catalog/unknown_format.hpp"
#include "source/schemas/readers.hpp"
#include "source/schemas/rows.hpp"

namespace sqlexplain::schemas {
namespace {

constexpr std::string_view kSchemaKey = "spark.sql.sources.schema";

std::string_view value_of(const Properties& properties, std::string_view key) {
  const auto found = properties.find(key);
  return found != properties.end() ? std::string_view(found->second) : "";
}

/// The values of `KEY.0`, `KEY.1` and so on.
std::vector<std::string> series(const Properties& properties, std::string_view key) {
  std::vector<std::string> values;
  for (auto found = properties.end();
       (found = properties.find(formatted("{}.{}.{}", kSchemaKey, key, values.size()))) !=
       properties.end();)
    values.push_back(found->second);
  return values;
}

void take_spark_schema(const Properties& properties, DescribedTable& table) {
  const std::string json =
      std::string(value_of(properties, kSchemaKey)) + join(series(properties, "part"), "");
  std::vector<DescribedColumn> columns;
  try {
    if (!json.empty()) columns = std::move(read_spark_json(json).front().columns);
  } catch (const std::exception&) {
    table.gap = "the schema in its properties is damaged";
  }
  if (!columns.empty()) {
    table.columns = std::move(columns);
    table.partition_keys = series(properties, "partCol");
  } else if (table.columns.size() == table.partition_keys.size() + 1 &&
             table.columns[0].name == "col") {
    // Spark stores this one column for a table that Hive cannot read.
    table.gap = "it has only the column that Spark lists for Hive; have Spark describe it";
  }
}

/// A provider or a class, which cannot be quoted.
std::string plain_name(std::string name) {
  std::erase_if(name, [](char c) { return !is_word_character(c) && c != '.'; });
  return name;
}

std::string name_list(const std::vector<std::string>& names) {
  return join(mapped(names, backquoted), ", ");
}

std::string column_list(List<DescribedColumn> columns, bool keeps_not_null) {
  return join(mapped(columns,
                     [&](const DescribedColumn& column) {
                       return formatted("{} {}{}", backquoted(column.name), column.type,
                                        column.nullable || !keeps_not_null ? "" : " NOT NULL");
                     }),
              ", ");
}

/// Everywhere but in a V2 table, the partition columns are the last ones.
bool keys_come_last(const DescribedTable& table) {
  const std::vector<std::string>& keys = table.partition_keys;
  return keys.size() < table.columns.size() &&
         std::equal(keys.rbegin(), keys.rend(), table.columns.rbegin(),
                    [](const std::string& key, const DescribedColumn& column) {
                      return equals_ignoring_case(key, column.name);
                    });
}

std::string bucket_clause(const DescribedTable& table) {
  if (table.bucket_columns.empty() || table.bucket_count.empty() ||
      !all_of(table.bucket_count, is_digit))
    return "";
  return formatted(" CLUSTERED BY ({}) INTO {} BUCKETS", name_list(table.bucket_columns),
                   table.bucket_count);
}

std::string hive_clauses(const DescribedTable& table) {
  const List<DescribedColumn> columns = table.columns;
  const std::size_t data_count =
      columns.size() - (keys_come_last(table) ? table.partition_keys.size() : 0);
  std::string text = formatted("({})", column_list(columns.take(data_count), false));
  if (data_count < columns.size())
    text += formatted(" PARTITIONED BY ({})", column_list(columns.drop(data_count), false));
  const std::string serde = plain_name(table.serde);
  return text + bucket_clause(table) +
         (serde.empty() ? " STORED AS TEXTFILE" : formatted(" ROW FORMAT SERDE '{}'", serde));
}

std::string source_clauses(const DescribedTable& table) {
  const bool is_v2 = any_of(provider::kNamed, [&](const Provider* known) {
    return known->is_v2() && known->name == table.provider;
  });
  std::string text =
      formatted("({}) USING {}", column_list(table.columns, is_v2),
                table.provider.empty() ? kUnknownFormatName : plain_name(table.provider));
  if (!table.partition_keys.empty() && (is_v2 || keys_come_last(table)))
    text += formatted(" PARTITIONED BY ({})", name_list(table.partition_keys));
  return is_v2 ? text : text + bucket_clause(table);
}

}  // namespace

DescribedColumn* DescribedTable::column(std::string_view wanted) {
  for (DescribedColumn& each : columns) {
    if (equals_ignoring_case(each.name, wanted)) return &each;
  }
  return nullptr;
}

void DescribedTable::add_partition_column(DescribedColumn key) {
  partition_keys.push_back(key.name);
  if (column(key.name) == nullptr) columns.push_back(std::move(key));
}

std::vector<std::string> name_parts(std::string_view dotted) {
  std::vector<std::string> parts = mapped(split_outside_brackets(dotted, '.'), unquoted);
  if (parts.size() > 2 && parts.front() == kSessionCatalog) parts.erase(parts.begin());
  return parts;
}

void apply_metastore_properties(const Properties& properties, DescribedTable& table) {
  const std::string source = to_lower(value_of(properties, "spark.sql.sources.provider"));
  const std::string kind = to_lower(value_of(properties, "table_type"));
  if (kind == provider::kIceberg.name || kind == provider::kDelta.name) table.provider = kind;
  if (source.empty() || source == provider::kHive.name) return;
  table.provider = source;
  take_spark_schema(properties, table);
}

std::string create_statement(const DescribedTable& table) {
  return formatted(
      "CREATE TABLE {} {}{}", join(mapped(table.name, backquoted), "."),
      table.provider == provider::kHive.name ? hive_clauses(table) : source_clauses(table),
      table.external ? " LOCATION '/'" : "");
}

}  // namespace sqlexplain::schemas
