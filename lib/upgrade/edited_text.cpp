#include "upgrade/edited_text.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

namespace sqlexplain {
namespace {

constexpr std::uint32_t kAdded = ~0U;

/// Calls `text` for each stretch of the pattern, and `part` for each field between them.
void expand(const Edit& edit, FunctionRef<void(std::string_view)> text,
            FunctionRef<void(Span)> part) {
  std::string_view rest = edit.pattern;
  for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    std::size_t index = edit.parts.size();
    const char* const stop = rest.data() + rest.size();
    const char* const close = std::from_chars(rest.data() + open + 1, stop, index).ptr;
    const bool is_field = index < edit.parts.size() && close != stop && *close == '}';
    text(rest.substr(0, is_field ? open : open + 1));
    if (is_field) part(edit.parts[index]);
    rest = is_field ? std::string_view(close + 1, stop - close - 1) : rest.substr(open + 1);
  }
  text(rest);
}

}  // namespace

EditedText::EditedText(std::string_view original, std::vector<Edit> edits)
    : original_(original), edits_(std::move(edits)), limit_(8 * original.size() + 4096) {
  std::stable_sort(edits_.begin(), edits_.end(), [](const Edit& left, const Edit& right) {
    return std::tuple(left.target.begin, right.target.end, is_alias(right)) <
           std::tuple(right.target.begin, left.target.end, is_alias(left));
  });
  const auto same_target = [](const Edit& left, const Edit& right) {
    return left.target == right.target && is_alias(left) == is_alias(right);
  };
  edits_.erase(std::unique(edits_.begin(), edits_.end(), same_target), edits_.end());
  render({0, static_cast<std::uint32_t>(original.size())}, nullptr);
}

Span EditedText::original_span(Span span) const {
  if (span.source != 0 || span.empty()) return span;
  if (span.begin >= begins_.size() || span.end >= ends_.size()) return {};
  const std::uint32_t begin = begins_[span.begin];
  const std::uint32_t end = ends_[span.end];
  return begin == kAdded || end == kAdded || begin > end ? Span{} : Span{begin, end};
}

void EditedText::copy(std::uint32_t begin, std::uint32_t end) {
  begins_.resize(text_.size(), kAdded);
  ends_.resize(text_.size() + 1, kAdded);
  for (std::uint32_t offset = begin; offset < end; ++offset) {
    begins_.push_back(offset);
    ends_.push_back(offset + 1);
  }
  text_ += original_.substr(begin, end - begin);
}

void EditedText::render(Span range, const Edit* applied) {
  std::uint32_t done = range.begin;
  auto edit = std::partition_point(edits_.begin(), edits_.end(), [&](const Edit& each) {
    return each.target.begin < range.begin;
  });
  for (; edit != edits_.end() && edit->target.begin < range.end && complete(); ++edit) {
    const bool is_open = applied != nullptr && &*edit <= applied && edit->target == applied->target;
    if (is_open || edit->target.begin < done || edit->target.end > range.end) continue;
    copy(done, edit->target.begin);
    const auto start = static_cast<std::uint32_t>(text_.size());
    apply(*edit);
    if (applied == nullptr) {
      replacements_.push_back(
          {edit->target.begin, edit->target.end, start, static_cast<std::uint32_t>(text_.size())});
    }
    done = edit->target.end;
  }
  copy(done, range.end);
}

void EditedText::apply(const Edit& edit) {
  const std::size_t start = text_.size();
  expand(
      edit, [&](std::string_view text) { text_ += text; }, [&](Span part) { render(part, &edit); });
  begins_.resize(text_.size() + 1, kAdded);
  ends_.resize(text_.size() + 1, kAdded);
  begins_[start] = edit.target.begin;
  ends_.back() = edit.target.end;
}

std::string edit_text(std::string_view original, const Edit& edit) {
  std::string text;
  expand(
      edit, [&](std::string_view piece) { text += piece; },
      [&](Span part) { text += original.substr(part.begin, part.end - part.begin); });
  return text;
}

}  // namespace sqlexplain
