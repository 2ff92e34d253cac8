// The relations in what EXPLAIN EXTENDED prints. A plan lists their columns, but tells few types.

#include <algorithm>

#include "base/ascii.hpp"
#include "source/schemas/readers.hpp"
#include "source/schemas/rows.hpp"
#include "source/schemas/type_names.hpp"

namespace sqlexplain::schemas {
namespace {

using Lines = List<std::string_view>;

constexpr std::string_view kAnalyzedTitle = "== Analyzed Logical Plan ==";
/// Operators whose output is their child's.
constexpr std::string_view kPassingOperators[] = {
    "Sort",   "Filter",   "GlobalLimit",   "LocalLimit",
    "Offset", "Distinct", "SubqueryAlias", "RepartitionByExpression"};
/// A relation lists these only because the query reads one.
constexpr std::string_view kHiddenColumns[] = {
    "_metadata", "_spec_id", "_partition", "_file",
    "_pos",      "_deleted", "_row_id",    "_last_updated_sequence_number"};

/// Without the lines of the tree, or of a box, before it.
std::string_view node_of(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" :+-|"), line.size()));
}

std::string_view operator_of(std::string_view node) {
  return node.substr(0, node.find_first_of(" ["));
}

/// What follows the first `mark`. Empty if there is none.
std::string_view after(std::string_view text, std::string_view mark) {
  const std::size_t found = text.find(mark);
  return found == text.npos ? "" : text.substr(found + mark.size());
}

/// The items up to the closing bracket. Only parentheses nest, since `<` may be an operator.
std::vector<std::string_view> items_of(std::string_view list) {
  std::vector<std::string_view> items;
  int depth = 0;
  for (std::size_t start = 0, i = 0; i < list.size(); ++i) {
    const char c = list[i];
    if (depth == 0 && (c == ',' || c == ']')) {
      if (i > start) items.push_back(trim(list.substr(start, i - start)));
      if (c == ']') return items;
      start = i + 1;
    }
    depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
  }
  items.emplace_back("...");
  return items;
}

/// "zone" for `zone#11`. Empty for what is no column, such as `... 3 more fields`.
std::string_view attribute_name(std::string_view attribute) {
  if (attribute.ends_with('L')) attribute.remove_suffix(1);
  const std::size_t mark = attribute.rfind('#');
  const bool has_id = mark != attribute.npos && all_of(attribute.substr(mark + 1), is_digit);
  return has_id ? attribute.substr(0, mark) : "";
}

/// One statement's plans. Its attributes, such as `zone#11`, mean the same in all of them.
class Plan {
 public:
  /// The lines start after the title of the analyzed plan.
  explicit Plan(Lines lines) {
    const auto* end = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
      return trim(line).starts_with("== ");
    });
    analyzed_ = lines.take(end - lines.begin());
    if (analyzed_.size() > 1) read_output_types(trim(analyzed_[0]), analyzed_.drop(1));
    for (const std::string_view line : lines.drop(analyzed_.size())) read_scan(line);
  }

  Tables tables() const {
    Tables found;
    for (std::size_t i = 1; i < analyzed_.size(); ++i) {
      const std::string_view node = node_of(analyzed_[i]);
      const std::string_view kind = operator_of(node);
      if (kind == "HiveTableRelation") {
        found.push_back(hive_table(trim(node.substr(kind.size()))));
      } else if (kind == "Relation" || kind == "RelationV2") {
        found.push_back(source_table(node.substr(kind.size()), node_of(analyzed_[i - 1])));
      }
    }
    // Files that are read by their path have no name.
    std::erase_if(found, [](const DescribedTable& table) { return table.name.size() < 2; });
    return found;
  }

 private:
  /// The heading gives the result's types, and so those of the columns that reach it unchanged.
  void read_output_types(std::string_view heading, Lines plan) {
    if (node_of(plan[0]) == "WithCTE") {
      while (!plan.empty() && !plan[0].starts_with("+- ")) plan = plan.drop(1);
    }
    while (!plan.empty() && contains(kPassingOperators, operator_of(node_of(plan[0]))))
      plan = plan.drop(1);
    if (plan.empty()) return;
    const std::string_view root = node_of(plan[0]);
    if (operator_of(root) != "Project" && operator_of(root) != "Aggregate") return;
    std::map<std::string_view, std::string_view> results;
    for (const std::string_view result : split_outside_brackets(heading, ',')) {
      const std::size_t colon = result.find(": ");
      const auto [entry, is_first] = results.emplace(result.substr(0, colon), after(result, ": "));
      if (!is_first) entry->second = "";
    }
    for (const std::string_view item :
         items_of(after(root, operator_of(root) == "Project" ? "[" : "], ["))) {
      if (const auto result = results.find(attribute_name(item)); result != results.end())
        note_type(item, result->second);
    }
  }

  /// A scan of files gives the types of what it reads, and then come the partition columns.
  void read_scan(std::string_view line) {
    const std::string_view schema = trim(after(line, "ReadSchema: struct<"));
    const std::vector<std::string_view> output = items_of(after(after(line, "FileScan "), "["));
    if (schema.empty()) return;
    const bool is_whole = schema.ends_with('>');
    std::vector<std::string_view> fields =
        split_outside_brackets(schema.substr(0, schema.size() - 1), ',');
    if (!is_whole && !fields.empty()) fields.pop_back();
    for (std::size_t i = 0; i < output.size(); ++i) {
      if (i >= fields.size()) {
        if (is_whole && schema.find("...") == schema.npos) partition_columns_.push_back(output[i]);
      } else if (fields[i].starts_with(formatted("{}:", attribute_name(output[i]))) &&
                 fields[i].find("struct<") == fields[i].npos) {
        // Of a struct it reads only the fields that the query needs.
        note_type(output[i], fields[i].substr(attribute_name(output[i]).size() + 1));
      }
    }
  }

  void note_type(std::string_view attribute, std::string_view printed) {
    std::string type = spark_type(printed);
    if (type != kUnknownType) types_.emplace(attribute, std::move(type));
  }

  void add_columns(std::string_view list, bool are_keys, DescribedTable& table) const {
    for (const std::string_view attribute : items_of(list)) {
      const std::string_view name = attribute_name(attribute);
      if (name.empty()) {
        table.gap = "the plan cuts its columns short; raise spark.sql.debug.maxToStringFields";
        return;
      }
      if (contains(kHiddenColumns, name)) continue;
      const auto told = types_.find(attribute);
      const std::string_view type = told != types_.end()       ? std::string_view(told->second)
                                    : attribute.ends_with('L') ? "bigint"
                                                               : kUnknownType;
      table.columns.push_back({std::string(name), std::string(type)});
      if (are_keys || contains(partition_columns_, attribute))
        table.partition_keys.emplace_back(name);
    }
  }

  /// `name, serde, [columns], [partition columns]`. From 3.1 that is in brackets, with labels, and
  /// each part may be cut short.
  DescribedTable hive_table(std::string_view text) const {
    if (text.starts_with('[')) text.remove_prefix(1);
    const std::string_view rest = after(text, ", ");
    DescribedTable table{.name = name_parts(text.substr(0, text.find(", "))),
                         .provider = "hive",
                         .serde = std::string(rest.substr(0, rest.find(',')))};
    const std::string_view columns = after(rest, "[");
    add_columns(columns, false, table);
    add_columns(after(columns, "["), true, table);
    return table;
  }

  /// The word after the columns tells no format, since Delta and Hive tables show as parquet too.
  DescribedTable source_table(std::string_view text, std::string_view parent) const {
    DescribedTable table{.name = name_parts(text.substr(0, text.find('[')))};
    if (table.name.empty() && operator_of(parent) == "SubqueryAlias")
      table.name = name_parts(after(parent, " "));
    add_columns(after(text, "["), false, table);
    return table;
  }

  Lines analyzed_;
  std::map<std::string_view, std::string> types_;
  std::vector<std::string_view> partition_columns_;
};

/// Each use of a table may tell other types.
void add_table(DescribedTable table, Tables& tables) {
  const auto known = std::find_if(tables.begin(), tables.end(), [&](const DescribedTable& other) {
    return other.name == table.name;
  });
  if (known == tables.end()) return tables.push_back(std::move(table));
  if (!known->gap.empty()) std::swap(*known, table);
  if (known->partition_keys.empty()) known->partition_keys = table.partition_keys;
  for (const DescribedColumn& column : table.columns) {
    DescribedColumn* same = known->column(column.name);
    if (same != nullptr && same->type == kUnknownType) same->type = column.type;
  }
}

}  // namespace

bool is_explained_plan(std::string_view text) {
  return text.find(" Logical Plan ==") != text.npos ||
         text.find("== Physical Plan ==") != text.npos;
}

Tables read_explained_plan(std::string_view text) {
  const std::vector<std::string_view> lines = lines_of(text);
  const auto is_title = [](std::string_view line) { return trim(line) == kAnalyzedTitle; };
  Tables tables;
  for (auto title = std::find_if(lines.begin(), lines.end(), is_title); title != lines.end();) {
    const auto first = title + 1;
    title = std::find_if(first, lines.end(), is_title);
    const Plan plan(Lines(lines).drop(first - lines.begin()).take(title - first));
    for (DescribedTable& table : plan.tables()) add_table(std::move(table), tables);
  }
  if (tables.empty())
    throw std::invalid_argument(
        "it has no analyzed plan with a table, and only that lists all columns");
  return tables;
}

}  // namespace sqlexplain::schemas
