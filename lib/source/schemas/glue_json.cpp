// What `aws glue get-tables` and `get-table` give.

#include <sstream>

#include <nlohmann/json.hpp>

#include "source/schemas/readers.hpp"
#include "source/schemas/type_names.hpp"

namespace sqlexplain::schemas {
namespace {

using nlohmann::json;

/// Null if a key on the way is missing.
const json& member(const json& object, const char* pointer) {
  static const json kMissing;
  const json::json_pointer path(pointer);
  return object.contains(path) ? object.at(path) : kMissing;
}

std::string text_or_empty(const json& value) {
  return value.is_null() ? "" : value.get<std::string>();
}

DescribedColumn glue_column(const json& column) {
  return {column.at("Name").get<std::string>(), spark_type(text_or_empty(member(column, "/Type"))),
          member(column, "/Parameters/iceberg.field.optional") != "false"};
}

void read_storage(const json& entry, DescribedTable& table) {
  table.serde = text_or_empty(member(entry, "/StorageDescriptor/SerdeInfo/SerializationLibrary"));
  if (!table.serde.empty()) table.provider = "hive";
  table.external = member(entry, "/TableType") == "EXTERNAL_TABLE";
  const json& buckets = member(entry, "/StorageDescriptor/NumberOfBuckets");
  if (buckets.is_number_unsigned() && buckets != 0) {
    table.bucket_count = buckets.dump();
    table.bucket_columns = mapped(member(entry, "/StorageDescriptor/BucketColumns"), text_or_empty);
  }
  Properties properties;
  for (const auto& item : member(entry, "/Parameters").items()) {
    if (item.value().is_string()) properties[item.key()] = text_or_empty(item.value());
  }
  apply_metastore_properties(properties, table);
}

DescribedTable glue_table(const json& entry) {
  DescribedTable table;
  const std::string database = text_or_empty(member(entry, "/DatabaseName"));
  if (!database.empty()) table.name.push_back(database);
  table.name.push_back(entry.at("Name").get<std::string>());
  for (const json& column : member(entry, "/StorageDescriptor/Columns")) {
    // Iceberg also lists the columns of a table's earlier schemas.
    if (member(column, "/Parameters/iceberg.field.current") != "false")
      table.columns.push_back(glue_column(column));
  }
  for (const json& key : member(entry, "/PartitionKeys"))
    table.add_partition_column(glue_column(key));
  if (member(entry, "/TableType") != "VIRTUAL_VIEW") read_storage(entry, table);
  return table;
}

}  // namespace

bool is_glue_json(std::string_view text) {
  const auto has = [&](std::string_view word) { return text.find(word) != text.npos; };
  text = trim(text);
  return (text.starts_with('{') || text.starts_with('[')) &&
         (has("\"TableList\"") || (has("\"StorageDescriptor\"") && has("\"Name\"")));
}

/// The answers for several databases may follow one another. `--query` gives a bare list or table.
Tables read_glue_json(std::string_view text) {
  Tables tables;
  for (std::istringstream stream{std::string(text)}; !(stream >> std::ws).eof();) {
    json answer;
    stream >> answer;
    const json& content = answer.contains("TableList") ? answer["TableList"]
                          : answer.contains("Table")   ? answer["Table"]
                                                       : answer;
    append(tables, content.is_array() ? mapped(content, glue_table) : Tables{glue_table(content)});
  }
  return tables;
}

}  // namespace sqlexplain::schemas
