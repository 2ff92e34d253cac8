#pragma once

#include "base/document.hpp"
#include "rules/findings/kind.hpp"

namespace sqlexplain {

/// A statement with edits applied, and the way back from its spans to those of the original.
class EditedText {
 public:
  /// An edit inside a part of another is applied there. Of two edits with one target, the first
  /// wins, but an alias goes around the other.
  EditedText(std::string_view original, std::vector<Edit> edits);

  const std::string& text() const { return text_; }
  /// False if copies of copies would have made the text far longer than the original.
  bool complete() const { return text_.size() <= limit_; }
  /// The parts of the original that changed, in order, with where their new text stands.
  const std::vector<Excerpt::Replacement>& replacements() const { return replacements_; }
  /// Where a span of the new text was. Empty if it starts or ends in text that an edit added.
  Span original_span(Span span) const;

 private:
  void copy(std::uint32_t begin, std::uint32_t end);
  /// Appends a range of the original, with the edits inside it that come after `applied`.
  void render(Span range, const Edit* applied);
  void apply(const Edit& edit);

  std::string_view original_;
  std::vector<Edit> edits_;
  std::size_t limit_;
  std::string text_;
  std::vector<Excerpt::Replacement> replacements_;
  /// For each offset of the new text, where a span that begins or ends there did.
  std::vector<std::uint32_t> begins_;
  std::vector<std::uint32_t> ends_;
};

/// Whether it only gives its target a name.
inline bool is_alias(const Edit& edit) { return edit.pattern.starts_with("{0} AS "); }

/// The new text of one edit on its own.
std::string edit_text(std::string_view original, const Edit& edit);

}  // namespace sqlexplain
