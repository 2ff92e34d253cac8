#include "report/plan_changes.hpp"

#include <span>

#include "base/ascii.hpp"
#include "base/text.hpp"

namespace sqlexplain {
namespace {

constexpr std::string_view kCatalogPrefix = "spark_catalog.";

std::size_t drawing_size(std::string_view line) {
  std::size_t end = 0;
  for (; end + PlanLine::kLevelWidth <= line.size(); end += PlanLine::kLevelWidth) {
    const char* level = line.data() + end;
    if (level[2] != ' ') break;
    if (level[1] == '-' && (level[0] == '+' || level[0] == ':')) return end + PlanLine::kLevelWidth;
    if (level[1] != ' ' || (level[0] != ' ' && level[0] != ':')) break;
  }
  return 0;
}

/// Operators lose the mark of being unresolved as those below them resolve, which is no news.
std::string_view unmarked_content(const PlanLine& line) {
  return line.content.substr(line.content.starts_with('\'') || line.content.starts_with('!') ? 1
                                                                                             : 0);
}

/// Also without a stage such as `*(2) `, which all operators lose under adaptive execution.
std::string_view uncompiled_content(const PlanLine& line) {
  const std::string_view content = unmarked_content(line);
  return content.starts_with("*(") ? content.substr(content.find(' ') + 1) : content;
}

std::string_view first_word(const PlanLine& line) {
  const std::string_view content = uncompiled_content(line);
  return content.substr(0, content.find_first_of(" (["));
}

/// Cuts a change where operators of one name can face each other, so that their words compare.
void add_aligned(const Change& whole, const PlanChanges& plans, std::vector<Change>& changes) {
  const auto before = List(plans.before).take(whole.before_end).drop(whole.before_begin);
  const auto after = List(plans.after).take(whole.after_end).drop(whole.after_begin);
  if (before.size() == after.size() || before.empty() || after.empty())
    return changes.push_back(whole);
  Change part{whole.before_begin, whole.before_begin, whole.after_begin, whole.after_begin};
  const auto cut_at = [&](std::size_t left, std::size_t right) {
    part = {part.before_end, whole.before_begin + left, part.after_end, whole.after_begin + right};
    if (part.before_begin < part.before_end || part.after_begin < part.after_end)
      changes.push_back(part);
  };
  for (const Change& other : differences(mapped(before, first_word), mapped(after, first_word))) {
    cut_at(other.before_begin, other.after_begin);
    cut_at(other.before_end, other.after_end);
  }
  cut_at(before.size(), after.size());
}

std::string_view whole_line(const PlanLine& line) {
  return {line.drawing.data(), line.drawing.size() + line.content.size()};
}

std::vector<Change> differences_of(Names before, Names after, Ids ids) {
  if (ids == Ids::Compared) return differences(before, after);
  const auto view = [](const std::string& text) { return std::string_view(text); };
  const auto old_items = mapped(before, without_ids);
  const auto new_items = mapped(after, without_ids);
  return differences(mapped(old_items, view), mapped(new_items, view));
}

std::vector<std::string_view> plan_words(std::span<const PlanLine> lines) {
  std::vector<std::string_view> words;
  for (const PlanLine& line : lines) {
    for (std::string_view rest = line.content; !rest.empty();
         rest.remove_prefix(words.back().size())) {
      std::size_t size = 1;
      while (in_plan_word(rest[0]) && size < rest.size() && in_plan_word(rest[size])) ++size;
      words.push_back(rest.substr(0, size));
    }
  }
  return words;
}

/// What became of a word.
enum class Fate : std::uint8_t { Kept, Changed, FollowsChange };

void cut_into_pieces(std::span<PlanLine> lines, Names words, const std::vector<Fate>& fates) {
  std::size_t index = 0;
  for (PlanLine& line : lines) {
    for (std::size_t taken = 0; taken < line.content.size(); taken += words[index++].size()) {
      const bool changed = fates[index] == Fate::Changed;
      if (line.pieces.empty() || line.pieces.back().changed != changed ||
          fates[index] == Fate::FollowsChange) {
        line.pieces.push_back({words[index], changed});
      } else {
        std::string_view& text = line.pieces.back().text;
        text = {text.data(), text.size() + words[index].size()};
      }
    }
  }
}

/// Where the run is empty, the next word still shows where the other side has something.
void mark_run(std::vector<Fate>& fates, std::size_t begin, std::size_t end) {
  for (std::size_t i = begin; i < end; ++i) fates[i] = Fate::Changed;
  if (end < fates.size()) fates[end] = Fate::FollowsChange;
}

void mark_changed_words(std::span<PlanLine> before, std::span<PlanLine> after, Ids ids) {
  if (before.size() == after.size() && before.size() > 1) {
    for (std::size_t i = 0; i < before.size(); ++i)
      mark_changed_words(before.subspan(i, 1), after.subspan(i, 1), ids);
    return;
  }
  const auto old_words = plan_words(before);
  const auto new_words = plan_words(after);
  std::vector<Fate> removed(old_words.size());
  std::vector<Fate> added(new_words.size());
  for (const Change& change : differences_of(old_words, new_words, ids)) {
    mark_run(removed, change.before_begin, change.before_end);
    mark_run(added, change.after_begin, change.after_end);
  }
  cut_into_pieces(before, old_words, removed);
  cut_into_pieces(after, new_words, added);
}

}  // namespace

std::string without_ids(std::string_view text) {
  std::string kept;
  for (const char c : text) {
    const bool is_id =
        is_digit(c) && any_of(Names{"#", "*(", "plan_id=", "_gen_alias_", "_common_expr_"},
                              [&](std::string_view lead) { return kept.ends_with(lead); });
    if (!is_id) kept += c;
    if (c == '.' && kept.ends_with(kCatalogPrefix))
      kept.resize(kept.size() - kCatalogPrefix.size());
  }
  return kept;
}

bool in_plan_word(char c) { return is_word_byte(c) || c == '#' || c == '\''; }

std::vector<PlanLine> plan_lines(std::string_view text) {
  std::vector<PlanLine> lines;
  for (const std::string_view line : split_lines(text)) {
    const std::size_t drawn = lines.empty() ? 0 : drawing_size(line);
    if (drawn > 0 || lines.empty()) {
      lines.push_back({line.substr(0, drawn), line.substr(drawn)});
    } else {
      std::string_view& content = lines.back().content;
      content = {content.data(), content.size() + 1 + line.size()};
    }
  }
  return lines;
}

PlanChanges::PlanChanges(std::string_view old_text, std::string_view new_text, Ids ids)
    : before(plan_lines(old_text)), after(plan_lines(new_text)) {
  const auto content = ids == Ids::Compared ? unmarked_content : uncompiled_content;
  std::vector<Change> runs = differences_of(mapped(before, content), mapped(after, content), ids);
  if (runs.empty())
    runs = differences_of(mapped(before, whole_line), mapped(after, whole_line), ids);
  for (const Change& run : runs) add_aligned(run, *this, changes);
  for (const Change& change : changes) {
    mark_changed_words(
        std::span(before).subspan(change.before_begin, change.before_end - change.before_begin),
        std::span(after).subspan(change.after_begin, change.after_end - change.after_begin), ids);
  }
}

}  // namespace sqlexplain
