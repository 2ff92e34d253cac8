// The rows of `information_schema.columns`, from Databricks, Athena or Trino.

#include <algorithm>
#include <charconv>

#include "source/schemas/readers.hpp"
#include "source/schemas/rows.hpp"
#include "source/schemas/type_names.hpp"

namespace sqlexplain::schemas {
namespace {

/// What other engines call the metastore, which is Spark's session catalog.
constexpr std::string_view kMetastoreCatalogs[] = {"awsdatacatalog", "hive", "glue",
                                                   "spark_catalog"};

class Headings {
 public:
  explicit Headings(const Row& row)
      : names_(mapped(row.cells, [](const std::string& name) { return to_lower(name); })) {}

  bool has(std::string_view heading) const { return contains(names_, heading); }
  bool suffice() const {
    return has("table_name") && has("column_name") && (has("data_type") || has("full_data_type"));
  }
  /// Empty for NULL, and where there is no such heading.
  std::string_view cell(const Row& row, std::string_view heading) const {
    const auto found = std::find(names_.begin(), names_.end(), heading);
    const std::string_view text = found != names_.end() ? row[found - names_.begin()] : "";
    return equals_ignoring_case(text, "null") && heading != "column_name" ? "" : text;
  }

 private:
  std::vector<std::string> names_;
};

struct ExportedColumn {
  DescribedColumn column;
  long position = 0;
  bool is_partition_key = false;
};

std::string type_of(const Row& row, const Headings& headings) {
  const std::string_view full = headings.cell(row, "full_data_type");
  if (!full.empty()) return spark_type(full);
  const std::string_view type = headings.cell(row, "data_type");
  if (!equals_ignoring_case(type, "decimal")) return spark_type(type);
  const std::string_view precision = headings.cell(row, "numeric_precision");
  const std::string_view scale = headings.cell(row, "numeric_scale");
  return precision.empty() || scale.empty()
             ? std::string(kUnknownType)
             : spark_type(formatted("decimal({},{})", precision, scale));
}

ExportedColumn exported_column(const Row& row, const Headings& headings) {
  ExportedColumn exported{{std::string(headings.cell(row, "column_name")), type_of(row, headings),
                           !equals_ignoring_case(headings.cell(row, "is_nullable"), "NO")}};
  if (exported.column.name.empty() || headings.cell(row, "table_name").empty()) {
    throw std::invalid_argument(
        formatted("the row `{}` lacks its table or its column", join(row.cells, ",")));
  }
  const std::string_view position = headings.cell(row, "ordinal_position");
  std::from_chars(position.data(), position.data() + position.size(), exported.position);
  exported.is_partition_key = !headings.cell(row, "partition_index").empty() ||
                              headings.cell(row, "extra_info") == "partition key";
  return exported;
}

std::vector<std::string> exported_name(const Row& row, const Headings& headings) {
  const std::string_view catalog = headings.cell(row, "table_catalog");
  const std::string_view database = headings.cell(row, "table_schema");
  std::vector<std::string> name;
  if (!database.empty() && !catalog.empty() && !contains(kMetastoreCatalogs, to_lower(catalog)))
    name.emplace_back(catalog);
  if (!database.empty()) name.emplace_back(database);
  name.emplace_back(headings.cell(row, "table_name"));
  return name;
}

/// An export that a row limit has cut shows as a gap in the positions, unless it cut their end.
bool has_gap(List<ExportedColumn> sorted) {
  return sorted.front().position > 1 ||
         std::adjacent_find(sorted.begin(), sorted.end(), [](const auto& one, const auto& next) {
           return one.position < next.position && one.position + 1 != next.position;
         }) != sorted.end();
}

DescribedTable exported_table(std::vector<ExportedColumn>& columns, const Headings& headings) {
  std::stable_sort(columns.begin(), columns.end(), [](const auto& left, const auto& right) {
    return left.position < right.position;
  });
  DescribedTable table;
  if (has_gap(columns)) table.gap = "the export lacks some of its columns";
  for (const ExportedColumn& each : columns) {
    table.columns.push_back(each.column);
    if (each.is_partition_key) table.partition_keys.push_back(each.column.name);
  }
  // Only Databricks has this heading.
  if (headings.has("full_data_type")) table.provider = "delta";
  return table;
}

bool is_export_heading(const Row& row) { return Headings(row).suffice(); }

}  // namespace

bool is_column_export(std::string_view text) { return any_of(rows_of(text), is_export_heading); }

Tables read_column_export(std::string_view text) {
  const std::vector<Row> rows = rows_of(text);
  auto row = std::find_if(rows.begin(), rows.end(), is_export_heading);
  const Headings headings(*row);
  std::map<std::vector<std::string>, std::vector<ExportedColumn>> columns;
  for (const std::vector<std::string>& first = row->cells; row != rows.end(); ++row) {
    const auto filled = std::count_if(row->cells.begin(), row->cells.end(),
                                      [](const std::string& cell) { return !cell.empty(); });
    if (row->cells.size() == 1 && (*row)[0].starts_with("only showing top"))
      throw std::invalid_argument("show() left out rows; give it a larger count");
    if (filled < 2 || row->cells == first ||
        equals_ignoring_case(headings.cell(*row, "table_schema"), "information_schema"))
      continue;
    columns[exported_name(*row, headings)].push_back(exported_column(*row, headings));
  }
  Tables tables;
  for (auto& [name, own] : columns) {
    tables.push_back(exported_table(own, headings));
    tables.back().name = name;
  }
  return tables;
}

}  // namespace sqlexplain::schemas
