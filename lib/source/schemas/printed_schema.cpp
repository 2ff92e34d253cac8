// What `df.printSchema()` prints:
//
//     root
//      |-- tags: array (nullable = true)
//      |    |-- element: string (containsNull = true)

#include <algorithm>
#include <optional>

#include "source/schemas/readers.hpp"
#include "source/schemas/rows.hpp"
#include "source/schemas/type_names.hpp"

namespace sqlexplain::schemas {
namespace {

constexpr std::string_view kBranch = "|-- ";

struct Entry {
  std::ptrdiff_t depth;
  std::string_view name;
  std::string_view type;
};

bool is_entry(std::string_view line) { return trim(line).starts_with('|'); }

Entry entry_of(std::string_view line) {
  const std::size_t branch = line.find(kBranch);
  std::string_view text = branch == line.npos ? "" : trim(line.substr(branch + kBranch.size()));
  if (text.ends_with(" = true)") || text.ends_with(" = false)"))
    text = text.substr(0, text.rfind(" ("));
  const std::size_t colon = text.rfind(": ");
  if (colon == text.npos) throw std::invalid_argument(formatted("`{}` is no field", trim(line)));
  const std::ptrdiff_t depth = std::count(line.begin(), line.begin() + branch, '|');
  if (depth > kDeepestType) throw std::length_error("its types nest past the limit of 1000 levels");
  return {depth, text.substr(0, colon), text.substr(colon + 2)};
}

/// Takes the first entry and those below it. `printSchema(level)` leaves out the deeper ones, and
/// there is then no type.
std::optional<std::string> take_type(List<Entry>& entries) {
  const Entry own = entries.front();
  entries = entries.drop(1);
  std::vector<std::string> parts;
  bool is_known = true;
  while (!entries.empty() && entries.front().depth > own.depth) {
    const std::string label =
        own.type == "struct" ? backquoted(entries.front().name) + ": " : std::string();
    const std::optional<std::string> part = take_type(entries);
    is_known = is_known && part;
    parts.push_back(label + part.value_or(""));
  }
  if (!is_known) return std::nullopt;
  if (!parts.empty()) return formatted("{}<{} >", own.type, join(parts, ", "));
  const std::string type = spark_type(own.type);
  return type != kUnknownType ? std::optional(type) : std::nullopt;
}

DescribedTable printed_table(List<Entry> entries) {
  DescribedTable table;
  while (!entries.empty()) {
    const std::string name(entries.front().name);
    table.columns.push_back({name, take_type(entries).value_or(std::string(kUnknownType))});
  }
  return table;
}

std::vector<std::string_view> filled_lines(std::string_view text) {
  return filtered(lines_of(text), [](std::string_view line) { return !trim(line).empty(); });
}

}  // namespace

bool is_printed_schema(std::string_view text) {
  const std::vector<std::string_view> lines = filled_lines(text);
  return std::adjacent_find(lines.begin(), lines.end(), [](auto line, auto next) {
           return trim(line) == "root" && trim(next).starts_with(kBranch);
         }) != lines.end();
}

Tables read_printed_schema(std::string_view text) {
  const std::vector<std::string_view> lines = filled_lines(text);
  Tables tables;
  for (auto line = lines.begin(); line != lines.end();) {
    if (trim(*line++) != "root") continue;
    std::vector<Entry> entries;
    while (line != lines.end() && is_entry(*line)) entries.push_back(entry_of(*line++));
    tables.push_back(printed_table(entries));
  }
  return tables;
}

}  // namespace sqlexplain::schemas
