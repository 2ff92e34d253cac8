#include "source/schemas/schemas.hpp"

#include <algorithm>
#include <filesystem>

#include "source/discovery.hpp"
#include "source/files.hpp"
#include "source/schemas/readers.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;
using namespace schemas;

struct Form {
  std::string_view name;
  bool (*is_in)(std::string_view text);
  Tables (*read)(std::string_view text);
};

constexpr Form kSparkJson{"what df.schema.json() gives", is_spark_json, read_spark_json};
/// Glue's JSON may hold Spark's, so it comes first.
constexpr Form kForms[] = {
    {"what aws glue get-tables gives", is_glue_json, read_glue_json},
    kSparkJson,
    {"what printSchema() prints", is_printed_schema, read_printed_schema},
    {"what EXPLAIN EXTENDED prints", is_explained_plan, read_explained_plan},
    {"an export of information_schema.columns", is_column_export, read_column_export},
    {"what DESCRIBE prints", is_description, read_description},
};
constexpr std::string_view kSchemaExtensions[] = {".json", ".csv", ".tsv",    ".txt",
                                                  ".out",  ".log", ".schema", ""};

const Form* form_of(std::string_view text) {
  for (const Form& form : kForms) {
    if (form.is_in(text)) return &form;
  }
  return nullptr;
}

std::vector<std::string> name_in_path(const fs::path& path) {
  fs::path name = path.filename();
  while (name.has_extension() && contains(kSchemaExtensions, extension_of(name))) {
    name = name.stem();
    if (extension_of(name) != ".schema") break;
  }
  return name_parts(name.native());
}

void name_after_file(Tables& tables, const std::string& path) {
  const auto unnamed = [](const DescribedTable& table) { return table.name.empty(); };
  const auto count = std::count_if(tables.begin(), tables.end(), unnamed);
  if (count > 1) {
    throw UsageError(formatted(
        "{} describes {} tables without their names; give each a file that is named after it", path,
        count));
  }
  if (count == 0) return;
  DescribedTable& table = *std::find_if(tables.begin(), tables.end(), unnamed);
  table.name = name_in_path(path);
  if (table.name.size() == 1 && !table.database.empty())
    table.name.insert(table.name.begin(), table.database);
}

ConvertedSchema converted_in_form(const Document& file, const Form& form) {
  Tables tables;
  try {
    tables = form.read(file.text());
  } catch (const std::exception& failure) {
    throw UsageError(formatted("{} is not {}: {}", file.name(), form.name, failure.what()));
  }
  name_after_file(tables, file.name());
  ConvertedSchema schema;
  if (tables.empty()) schema.left_out.push_back(file.name() + " describes no table");
  for (const DescribedTable& table : tables) {
    if (table.gap.empty() && !table.columns.empty()) {
      schema.ddl += create_statement(table) + ";\n";
    } else {
      schema.left_out.push_back(formatted("{}: {} is left out, since {}", file.name(),
                                          join(table.name, "."),
                                          table.gap.empty() ? "it lists no columns" : table.gap));
    }
  }
  return schema;
}

}  // namespace

bool describes_tables(const std::string& path) {
  constexpr std::size_t kMostBytesSearched = 1 << 20;
  if (!contains(kSchemaExtensions, extension_of(path))) return false;
  const std::string start = ascii_of(path, kMostBytesSearched);
  return starts_like_ddl(start) || form_of(start) != nullptr;
}

std::optional<ConvertedSchema> converted_schema(const Document& file) {
  const std::string& path = file.name();
  if (!is_script_name(path) && !starts_like_ddl(file.text())) {
    if (const Form* form = form_of(file.text())) return converted_in_form(file, *form);
    if (extension_of(path) == ".json") {
      if (file.text().find("\"fields\"") != std::string::npos)
        return converted_in_form(file, kSparkJson);
      throw UsageError(formatted(
          "{} is not what df.schema.json() gives, nor what aws glue get-tables gives", path));
    }
    if (contains(Names{".csv", ".tsv"}, extension_of(path))) {
      throw UsageError(formatted(
          "{} is not an export of information_schema.columns: no row has the headings table_name, "
          "column_name and data_type",
          path));
    }
  }
  std::string ddl = spark_ddl(file.text());
  if (ddl == file.text()) return std::nullopt;
  return ConvertedSchema{std::move(ddl)};
}

}  // namespace sqlexplain
