// What DESCRIBE prints in Spark and in Hive, also with EXTENDED or FORMATTED.

#include "base/words.hpp"
#include "catalog/catalog.hpp"
#include "source/schemas/readers.hpp"
#include "source/schemas/rows.hpp"
#include "source/schemas/type_names.hpp"

namespace sqlexplain::schemas {
namespace {

/// `show()` cuts each cell to this many characters, unless it is told not to.
constexpr std::size_t kShownWidth = 20;
/// Their values are names and free text, which may look like a type.
constexpr std::string_view kNamingDetails[] = {"Catalog", "Database", "Table",   "Name",
                                               "Owner",   "Comment",  "Provider"};

enum class Section : std::uint8_t { Columns, PartitionColumns, PartitionFields, Details, Other };

bool is_heading(const Row& row) {
  return (row[0] == "col_name" || row[0] == "# col_name") && row[1] == "data_type";
}

bool is_cut(std::string_view cell) {
  return cell.ends_with("...") && count_code_points(cell) == kShownWidth;
}

Section section_of(std::string_view title) {
  if (title.starts_with("# Partition Info")) return Section::PartitionColumns;
  if (title == "# Partitioning") return Section::PartitionFields;
  if (title.starts_with("# Detailed Table") || title.starts_with("# Storage Info"))
    return Section::Details;
  return Section::Other;
}

/// The table in an echoed command such as `spark-sql> DESCRIBE city.rides;`.
std::vector<std::string> described_name(const Row& row) {
  const std::string line = join(row.cells, " ");
  const std::string_view command = trim(std::string_view(line).substr(line.rfind("> ") + 1));
  const std::vector<std::string_view> words = words_of(command.substr(0, command.find(';')));
  const bool is_command = row.cells.size() == 1 && words.size() > 1 && words.size() < 5 &&
                          contains(Names{"desc", "describe"}, to_lower(words[0]));
  return is_command ? name_parts(words.back()) : std::vector<std::string>();
}

/// Hive's EXTENDED prints one object, as `Table(tableName:t, dbName:default, ...)`.
std::string member_of(std::string_view object, std::string_view key) {
  const std::size_t found = object.find(key);
  if (found == object.npos) return "";
  object.remove_prefix(found + key.size());
  return std::string(object.substr(0, object.find_first_of(",)}")));
}

class Reader {
 public:
  explicit Reader(List<Row> rows) {
    for (const Row& row : rows) read(row);
    finish();
  }

  Tables tables;

 private:
  void read(const Row& row) {
    if (std::vector<std::string> name = described_name(row); !name.empty()) {
      finish();
      table_.name = std::move(name);
    } else if (is_heading(row)) {
      if (section_ != Section::PartitionColumns || row[0] == "col_name") start_unless_empty();
    } else if (row[0].starts_with("# ")) {
      section_ = section_of(row[0]);
    } else if (row[0].starts_with("only showing top")) {
      table_.gap = "show() left out rows; use show(1000, truncate=False)";
    } else if (row[0] == "Detailed Table Information") {
      read_hive_object(row[1]);
    } else if (section_ == Section::Details && !starts_next_table(row)) {
      read_detail(row);
    } else if (!row[0].empty() && !row[1].empty()) {
      read_entry(row);
    }
  }

  /// spark-sql prints nothing between two results.
  bool starts_next_table(const Row& row) const {
    return !row[0].empty() && !row[0].ends_with(':') && starts_like_type(row[1]) &&
           (!contains(kNamingDetails, row[0]) || details_.contains(row[0]));
  }

  void read_entry(const Row& row) {
    if (section_ == Section::Details) finish();
    const DescribedColumn column{std::string(row[0]), spark_type(row[1])};
    if (section_ == Section::Columns) {
      if (is_cut(row[0])) table_.gap = "show() cut a name short; use show(1000, truncate=False)";
      table_.columns.push_back(column);
    } else if (section_ == Section::PartitionColumns) {
      table_.add_partition_column(column);
    } else if (section_ == Section::PartitionFields && table_.column(row[1]) != nullptr) {
      table_.partition_keys.emplace_back(row[1]);
    }
  }

  /// Hive ends its labels with a colon, and lists the table's properties in the next two cells.
  void read_detail(const Row& row) {
    if (is_cut(row[1])) return;
    std::string_view label = row[0];
    if (label.ends_with(':')) label.remove_suffix(1);
    if (label.empty()) {
      properties_.emplace(row[1], unescaped(row[2]));
    } else {
      details_.emplace(label, row[1]);
    }
  }

  void read_hive_object(std::string_view object) {
    section_ = Section::Details;
    details_ = {{"Table", member_of(object, "tableName:")},
                {"Database", member_of(object, "dbName:")},
                {"Serde Library", member_of(object, "serializationLib:")},
                {"Type", member_of(object, "tableType:")}};
    // The object is too loose a form to read Spark's schema from.
    for (const std::string key : {"table_type", "spark.sql.sources.provider"})
      properties_[key] = member_of(object, key + "=");
  }

  std::string detail(Names labels) const {
    for (const std::string_view label : labels) {
      if (const auto found = details_.find(label); found != details_.end()) return found->second;
    }
    return "";
  }

  void apply_name() {
    table_.database = detail({"Database"});
    if (details_.contains("Name")) table_.name = name_parts(detail({"Name"}));
    if (table_.database.empty() || !details_.contains("Table")) return;
    table_.name = {table_.database, detail({"Table"})};
    const std::string catalog = detail({"Catalog"});
    if (!catalog.empty() && catalog != kSessionCatalog)
      table_.name.insert(table_.name.begin(), catalog);
  }

  void apply_storage() {
    const std::string kind = detail({"Type", "Table Type"});
    if (kind.ends_with("VIEW")) return;
    table_.external = kind.starts_with("EXTERNAL");
    table_.serde = detail({"Serde Library", "SerDe Library"});
    table_.provider = to_lower(detail({"Provider"}));
    if (table_.provider.empty() && !table_.serde.empty()) table_.provider = "hive";
    if (table_.provider == "hive" && table_.serde.empty()) table_.provider.clear();
    table_.bucket_count = detail({"Num Buckets"});
    if (const std::string list = detail({"Bucket Columns"}); list.size() > 2) {
      table_.bucket_columns = mapped(
          split_outside_brackets(std::string_view(list).substr(1, list.size() - 2), ','), unquoted);
    }
    apply_metastore_properties(properties_, table_);
  }

  void start_unless_empty() {
    if (!table_.columns.empty()) finish();
    section_ = Section::Columns;
  }

  void finish() {
    apply_name();
    apply_storage();
    if (!table_.columns.empty()) tables.push_back(std::move(table_));
    table_ = {};
    details_.clear();
    properties_.clear();
    section_ = Section::Columns;
  }

  DescribedTable table_;
  Properties details_;
  Properties properties_;
  Section section_ = Section::Columns;
};

}  // namespace

/// Prompts and log lines may come first. A script's `CREATE TABLE t (` may not.
bool is_description(std::string_view text) {
  for (const Row& row : rows_of(text)) {
    if (to_lower(row[0]).starts_with("create ") || row[0].starts_with("--")) return false;
    if (!row[1].empty()) return is_heading(row) || starts_like_type(row[1]);
  }
  return false;
}

Tables read_description(std::string_view text) { return Reader(rows_of(text)).tables; }

}  // namespace sqlexplain::schemas
