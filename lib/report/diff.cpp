#include "report/diff.hpp"

#include <algorithm>
#include <unordered_map>

#include <dtl/dtl.hpp>

#include "base/text.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kUnifiedContext = 3;

std::vector<int> numbered(Names items, std::unordered_map<std::string_view, int>& numbers) {
  return mapped(items, [&](std::string_view item) {
    return numbers.try_emplace(item, static_cast<int>(numbers.size())).first->second;
  });
}

std::vector<Change> minimal_changes(Names before, Names after, std::size_t offset) {
  std::unordered_map<std::string_view, int> numbers;
  const std::vector<int> old_items = numbered(before, numbers);
  dtl::Diff<int> diff(old_items, numbered(after, numbers));
  diff.compose();
  std::vector<Change> changes;
  std::size_t old_index = offset;
  std::size_t new_index = offset;
  bool inside = false;
  for (const auto& [item, edit] : diff.getSes().getSequence()) {
    const bool changed = edit.type != dtl::SES_COMMON;
    if (changed && !inside) changes.push_back({old_index, old_index, new_index, new_index});
    inside = changed;
    old_index += edit.type != dtl::SES_ADD ? 1 : 0;
    new_index += edit.type != dtl::SES_DELETE ? 1 : 0;
    if (!changed) continue;
    changes.back().before_end = old_index;
    changes.back().after_end = new_index;
  }
  return changes;
}

std::string range_text(std::size_t begin, std::size_t end) {
  return formatted("{},{}", begin == end ? begin : begin + 1, end - begin);
}

/// With their line feeds, so that a missing last one is a difference.
std::vector<std::string_view> whole_lines(std::string_view text) {
  return mapped(split_lines(text), [&](std::string_view line) {
    return text.substr(line.data() - text.data(), line.size() + 1);
  });
}

void write_diff_line(Output& out, std::string_view sign, std::string_view line, Colour colour,
                     bool verbatim) {
  const bool ends = line.ends_with('\n');
  line.remove_suffix(ends ? 1 : 0);
  (verbatim ? out << sign << line : out.text(formatted("{}{}", sign, line), colour)) << "\n";
  if (!ends) out << "\\ No newline at end of file\n";
}

void write_hunk(Output& out, List<Change> hunk, Names before, Names after, bool verbatim) {
  const auto write_lines = [&](Names lines, std::size_t begin, std::size_t end,
                               std::string_view sign, Colour colour) {
    for (std::size_t i = begin; i < end; ++i)
      write_diff_line(out, sign, lines[i], colour, verbatim);
  };
  const std::size_t lead = std::min(kUnifiedContext, hunk.front().before_begin);
  const std::size_t trail = std::min(kUnifiedContext, before.size() - hunk.back().before_end);
  out.text(formatted("@@ -{} +{} @@",
                     range_text(hunk.front().before_begin - lead, hunk.back().before_end + trail),
                     range_text(hunk.front().after_begin - lead, hunk.back().after_end + trail)),
           Colour::Blue)
      << "\n";
  std::size_t next = hunk.front().before_begin - lead;
  for (const Change& change : hunk) {
    write_lines(before, next, change.before_begin, " ", Colour::Plain);
    write_lines(before, change.before_begin, change.before_end, "-", Colour::Red);
    write_lines(after, change.after_begin, change.after_end, "+", Colour::Green);
    next = change.before_end;
  }
  write_lines(before, next, next + trail, " ", Colour::Plain);
}

}  // namespace

std::vector<Change> differences(Names before, Names after, std::size_t most_comparisons) {
  std::size_t same = 0;
  while (same < before.size() && same < after.size() && before[same] == after[same]) ++same;
  before = before.drop(same);
  after = after.drop(same);
  while (!before.empty() && !after.empty() && before.back() == after.back()) {
    before = before.take(before.size() - 1);
    after = after.take(after.size() - 1);
  }
  if (before.empty() && after.empty()) return {};
  const std::size_t comparisons = before.size() * after.size();
  if (comparisons <= 1 || comparisons > most_comparisons)
    return {{same, same + before.size(), same, same + after.size()}};
  return minimal_changes(before, after, same);
}

std::vector<List<Change>> hunks_of(const std::vector<Change>& changes, std::size_t context) {
  std::vector<List<Change>> hunks;
  for (std::size_t first = 0, end = 1; end <= changes.size(); ++end) {
    if (end < changes.size() &&
        changes[end].before_begin - changes[end - 1].before_end <= 2 * context)
      continue;
    hunks.emplace_back(&changes[first], end - first);
    first = end;
  }
  return hunks;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::string patch_name(std::string_view name) {
  const auto is_special = [](char c) { return c == '"' || c == '\\' || c == '\t'; };
  if (!any_of(name, is_special) && Output().text(name).buffer == name) return std::string(name);
  std::string quoted = "\"";
  for (const char c : name) {
    const bool is_plain = c >= ' ' && c <= '~' && c != '#' && !is_special(c);
    quoted += is_plain ? std::string(1, c) : formatted("\\{:03o}", static_cast<unsigned char>(c));
  }
  return quoted + '"';
}

void write_unified_diff(Output& out, std::string_view before_name, std::string_view before,
                        std::string_view after_name, std::string_view after, bool verbatim) {
  const auto old_lines = whole_lines(before);
  const auto new_lines = whole_lines(after);
  const std::vector<Change> changes = differences(old_lines, new_lines, SIZE_MAX);
  if (changes.empty()) return;
  for (const auto& [sign, name] : {std::pair("---", before_name), std::pair("+++", after_name)}) {
    // patch takes a name up to its first space, unless a tab ends it.
    out.text(formatted("{} {}", sign, patch_name(name)), Colour::Bold)
        << (contains(name, ' ') ? "\t\n" : "\n");
  }
  for (const List<Change> hunk : hunks_of(changes, kUnifiedContext))
    write_hunk(out, hunk, old_lines, new_lines, verbatim);
}

}  // namespace sqlexplain
