#include "report/html/page_tables.hpp"

#include "base/ascii.hpp"
#include "report/html/page.hpp"

namespace sqlexplain {
namespace {

/// By the index of each line, where its changed words begin and end, in turns.
Json marks_of(List<PlanLine> lines) {
  Json marks = Json::array();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::vector<std::size_t> bounds{i};
    std::size_t at = 0;
    for (const PlanLine::Piece& piece : lines[i].pieces) {
      if (piece.changed) bounds.push_back(at);
      at += utf16_size(printable(piece.text));
      if (piece.changed) bounds.push_back(at);
    }
    if (bounds.size() > 1) marks.push_back(bounds);
  }
  return marks;
}

}  // namespace

PageSources::PageSources(const Location& statement) { text_of(statement.as_seen()); }

std::size_t PageSources::text_of(const Location& seen) {
  for (std::size_t i = 0; i < texts_.size(); ++i) {
    const Location& known = texts_[i].place;
    if (known.document == seen.document && known.begin <= seen.begin && seen.end <= known.end)
      return i;
  }
  Text& text = texts_.emplace_back(Text{seen});
  const std::uint32_t line_begin = seen.document->line_begin(seen.line());
  if (trim(seen.document->text().substr(line_begin, seen.begin - line_begin)).empty())
    text.place.begin = line_begin;
  std::uint32_t at = 0;
  for (std::string_view rest = text.place.text(); !rest.empty();) {
    std::size_t size = rest.starts_with("\r\n") ? 2 : 1;
    while (size < rest.size() && is_continuation_byte(rest[size])) ++size;
    const std::string shown = page_text(rest.substr(0, size));
    text.offsets.insert(text.offsets.end(), size, at);
    text.shown += shown;
    at += utf16_size(shown);
    rest.remove_prefix(size);
  }
  text.offsets.push_back(at);
  return texts_.size() - 1;
}

std::size_t PageSources::range_of(const Location& place) {
  const Location seen = place.as_seen();
  const std::size_t index = text_of(seen);
  const Text& text = texts_[index];
  const std::array<std::size_t, 3> range{index, text.offsets[seen.begin - text.place.begin],
                                         text.offsets[seen.end - text.place.begin]};
  const auto [entry, is_new] = numbers_.try_emplace(range, numbers_.size());
  if (is_new) ranges_.push_back(range);
  return entry->second;
}

std::vector<std::size_t> PageSources::ranges_of(List<Span> spans, const Analysis& analysis) {
  return mapped(spans, [&](const Span& span) {
    // A view's whole query comes first, so that its parts are found in it.
    if (span.source != 0) {
      const auto size = static_cast<std::uint32_t>(analysis.tree.source(span.source).text.size());
      text_of(analysis.locate({0, size, span.source}).as_seen());
    }
    return range_of(analysis.locate(span));
  });
}

void PageSources::write(Json& record) const {
  record["sources"] = mapped(texts_, [](const Text& text) {
    return Json{{"name", printable(text.place.document->name())},
                {"line", text.place.line()},
                {"text", text.shown}};
  });
  record["ranges"] = ranges_;
}

std::size_t PagePlans::node_of(std::string_view content, List<Span> spans,
                               const Analysis& analysis) {
  const auto [text, is_new_text] = text_numbers_.try_emplace(std::string(content), texts_.size());
  if (is_new_text) texts_.push_back(printable(content));
  const auto [node, is_new] = node_numbers_.try_emplace(
      concatenated(std::vector{text->second}, sources_.ranges_of(spans, analysis)), nodes_.size());
  if (is_new) nodes_.push_back(node->first);
  return node->second;
}

/// Only the printer knows every line, so the text leads and the plan follows. `op` is null for a
/// line that has no operator of its own. Returns the index after the subtree.
std::size_t PagePlans::add_lines(List<PlanLine> lines, std::size_t index, PlanRef op,
                                 const Analysis& analysis, Json& plan) {
  const std::size_t level = lines[index].level();
  plan.push_back(level);
  plan.push_back(node_of(lines[index].content,
                         op != nullptr ? merged(origins_of(analysis).of(op)) : std::vector<Span>(),
                         analysis));
  const std::vector<PlanRef> inside = op != nullptr ? plans_inside(op) : std::vector<PlanRef>();
  Plans inner = inside;
  Plans children = op != nullptr ? op->children : Plans();
  for (++index; index < lines.size() && lines[index].level() > level;) {
    Plans& waiting = lines[index].level() == level + 1 ? children : inner;
    index = add_lines(lines, index, waiting.empty() ? nullptr : waiting.front(), analysis, plan);
    waiting = waiting.drop(1);
  }
  return index;
}

std::size_t PagePlans::add(PlanRef plan, std::string_view text, const Analysis& analysis) {
  const auto [entry, is_new] = plan_numbers_.try_emplace(plan, plans_.size());
  if (is_new) add_lines(plan_lines(text), 0, plan, analysis, plans_.emplace_back(Json::array()));
  return entry->second;
}

std::size_t PagePlans::add(ExprRef expr, std::string_view text, const Analysis& analysis) {
  Json& plan = plans_.emplace_back(Json::array());
  for (const PlanLine& line : plan_lines(text)) {
    plan.push_back(line.level());
    plan.push_back(
        node_of(line.content, List<Span>(&expr->span, expr->span.empty() ? 0 : 1), analysis));
  }
  return plans_.size() - 1;
}

void PagePlans::write(Json& record) {
  record["texts"] = std::move(texts_);
  record["nodes"] = std::move(nodes_);
  record["plans"] = std::move(plans_);
}

Json diff_record(std::size_t before, std::size_t after, const PlanChanges& plans) {
  const auto change_record = [](const Change& change) {
    return std::array{change.before_begin, change.before_end, change.after_begin, change.after_end};
  };
  return {{"plans", Json::array({before, after})},
          {"changes", mapped(plans.changes, change_record)},
          {"marks", Json::array({marks_of(plans.before), marks_of(plans.after)})}};
}

}  // namespace sqlexplain
