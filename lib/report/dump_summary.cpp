#include "report/dump_summary.hpp"

#include <map>
#include <set>

#include "base/text.hpp"
#include "print/plan_text.hpp"
#include "report/dump_formats.hpp"
#include "tree/physical_plans.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kMostListedChanges = 8;

/// A filter at a scan: its table, its kind and its text.
using ScanFilter = std::tuple<std::string, std::string_view, std::string>;

/// What counts of the physical plans. A stored dump has only their text.
struct PlanSketch {
  int shuffles = 0;
  std::map<std::string_view, int> joins;
  std::multiset<ScanFilter> filters;
};

/// The operator on a line of plan text, without the tree's branches and its stage.
std::string_view operator_on(std::string_view line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(" :+-")));
  return line.starts_with("*(") ? line.substr(line.find(' ') + 1) : line;
}

/// The items of a list whose opening bracket has been read, each without the ids of its columns.
std::vector<std::string> items_of(std::string_view text) {
  std::vector<std::string> items(1);
  int depth = 0;
  for (std::size_t i = 0; i < text.size() && (depth > 0 || text[i] != ']'); ++i) {
    const char c = text[i];
    depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
    if (c == '#') {
      i = std::min(text.size(), text.find_first_not_of("0123456789L", i + 1)) - 1;
    } else if (depth == 0 && text.substr(i).starts_with(", ")) {
      items.emplace_back();
      ++i;
    } else {
      items.back() += c;
    }
  }
  // These come and go with the other filters.
  std::erase_if(items, [](const std::string& item) {
    return item.empty() || to_lower(item).starts_with("isnotnull(");
  });
  return items;
}

void add_scan(std::string_view text, PlanSketch& sketch) {
  std::string_view name = trim(text.substr(0, text.find('[')));
  name.remove_prefix(name.find_last_of(" .") + 1);
  const auto add = [&](std::string_view kind, std::string_view list) {
    for (std::string& item : items_of(list)) sketch.filters.emplace(name, kind, std::move(item));
  };
  if (text.starts_with("Scan hive ")) {
    // Its columns, its relation, and then its filters if it has any.
    const std::vector<std::string> parts = items_of(text);
    if (parts.size() > 2) add("partition filter", std::string_view(parts.back()).substr(1));
    return;
  }
  constexpr std::pair<std::string_view, std::string_view> kLists[] = {
      {" PartitionFilters: [", "partition filter"},
      {" PushedFilters: [", "pushed filter"},
      {" RuntimeFilters: [", "runtime filter"}};
  for (const auto& [opening, kind] : kLists) {
    if (const std::size_t at = text.find(opening); at != std::string_view::npos)
      add(kind, text.substr(at + opening.size()));
  }
}

PlanSketch sketch_of(const std::vector<std::string>& lines) {
  PlanSketch sketch;
  for (const std::string& line : lines) {
    const std::string_view text = operator_on(line);
    if (text.starts_with("Exchange ")) ++sketch.shuffles;
    if (text.starts_with("FileScan ") || text.starts_with("Scan hive ") ||
        text.starts_with("BatchScan "))
      add_scan(text, sketch);
    for (int method = 0; method <= static_cast<int>(JoinMethod::Cartesian); ++method) {
      const std::string_view name = join_method_name(static_cast<JoinMethod>(method));
      sketch.joins[name] += text.starts_with(name) ? 1 : 0;
    }
  }
  return sketch;
}

void add_filters(const PlanSketch& with, const PlanSketch& without, std::string_view verb,
                 std::vector<std::string>& changes) {
  std::set<ScanFilter> only;
  std::set_difference(with.filters.begin(), with.filters.end(), without.filters.begin(),
                      without.filters.end(), std::inserter(only, only.end()));
  for (const auto& [table, kind, text] : only)
    changes.push_back(formatted("{} {} the {} {}", table, verb, kind, text));
}

}  // namespace

std::string physical_change(std::string_view stored, std::string_view fresh) {
  const std::vector<std::string> old_lines = physical_lines(stored);
  const std::vector<std::string> new_lines = physical_lines(fresh);
  if (old_lines.empty() || new_lines.empty()) {
    if (old_lines.empty() == new_lines.empty()) return "";
    return old_lines.empty() ? "the physical plans are new" : "the physical plans are gone";
  }
  const PlanSketch before = sketch_of(old_lines);
  const PlanSketch after = sketch_of(new_lines);
  std::vector<std::string> changes;
  if (before.shuffles != after.shuffles)
    changes.push_back(formatted("shuffles {} -> {}", before.shuffles, after.shuffles));
  for (const auto& [name, count] : before.joins) {
    if (count != after.joins.at(name))
      changes.push_back(formatted("{} {} -> {}", name, count, after.joins.at(name)));
  }
  add_filters(before, after, "loses", changes);
  add_filters(after, before, "gains", changes);
  if (changes.empty()) return "the same shuffles, join strategies and filters at scans";
  if (const std::size_t count = changes.size(); count > kMostListedChanges) {
    changes.resize(kMostListedChanges);
    changes.push_back(formatted("and {} more", count - kMostListedChanges));
  }
  return join(changes, "; ");
}

}  // namespace sqlexplain
