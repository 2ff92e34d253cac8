#include "report/plan_diff.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace sqlexplain {
namespace {

/// The width to aim for when the output is not a terminal.
constexpr std::size_t kPageWidth = 160;
/// How much of a long line stays on each side of a changed word.
constexpr std::size_t kBytesNearChange = 32;
/// Tree drawing beyond this is cut from the left.
constexpr std::size_t kWidestDrawing = 24;
constexpr std::size_t kSmallestCut = 5;

/// Cuts between words, so it keeps at most `head` and `tail` bytes.
std::string without_middle(std::string_view text, std::size_t head, std::size_t tail) {
  if (text.size() <= head + tail + kSmallestCut) return std::string(text);
  const auto splits_word = [&](std::size_t at) {
    return at > 0 && at < text.size() && in_plan_word(text[at - 1]) && in_plan_word(text[at]);
  };
  std::size_t rest = text.size() - tail;
  while (splits_word(head)) --head;
  while (splits_word(rest)) ++rest;
  return formatted("{}…{}", text.substr(0, head), text.substr(rest));
}

class DiffWriter {
 public:
  DiffWriter(Output& out, const PlanChanges& plans, std::string_view margin, std::size_t most_rows)
      : out_(out), plans_(plans), margin_(margin), most_rows_(most_rows) {}

  void write() {
    bool first = true;
    for (const List<Change> hunk : hunks_of(plans_.changes, 1)) {
      if (!std::exchange(first, false)) (out_ << margin_).text("  ...", Colour::Dim) << "\n";
      write_hunk(hunk);
    }
  }

 private:
  void write_hunk(List<Change> hunk) {
    std::size_t next =
        hunk.front().after_begin - std::min<std::size_t>(1, hunk.front().after_begin);
    for (const Change& change : hunk) {
      for (; next < change.after_begin; ++next) write_context(plans_.after[next]);
      const auto removed = List(plans_.before).take(change.before_end).drop(change.before_begin);
      const auto added = List(plans_.after).take(change.after_end).drop(change.after_begin);
      for (const PlanLine& line : removed)
        write_changed(line, "- ", Colour::Red, added.empty() ? Colour::Red : Colour::RedWord);
      for (const PlanLine& line : added)
        write_changed(line, "+ ", Colour::Green,
                      removed.empty() ? Colour::Green : Colour::GreenWord);
      next = change.after_end;
    }
    if (next < plans_.after.size()) write_context(plans_.after[next]);
  }

  /// Writes what comes before the operator, and returns the room that is left.
  std::size_t begin_line(const PlanLine& line, std::string_view sign, Colour colour) {
    const std::size_t used =
        margin_.size() + sign.size() + std::min(line.drawing.size(), kWidestDrawing + 1) + 2;
    (out_ << margin_)
        .text(
            formatted("{}{}", sign, without_middle(line.drawing, 0, kWidestDrawing - kSmallestCut)),
            colour);
    return std::max((out_.width != 0 ? out_.width : kPageWidth), used + kBytesNearChange) - used;
  }

  void write_context(const PlanLine& line) {
    const std::size_t room = begin_line(line, "  ", Colour::Dim);
    out_.text(without_middle(line.content, room - kSmallestCut, 0), Colour::Dim) << "\n";
  }

  void write_changed(const PlanLine& line, std::string_view sign, Colour colour,
                     Colour word_colour) {
    const std::size_t room = begin_line(line, sign, colour);
    std::size_t used = 0;
    rows_ = 1;
    for (const PlanLine::Piece& piece : line.pieces) {
      const std::size_t head = piece.changed ? room : kBytesNearChange;
      const std::size_t tail = &piece == &line.pieces.back() ? 0 : kBytesNearChange;
      const std::string text = line.content.size() <= room ? std::string(piece.text)
                                                           : without_middle(piece.text, head, tail);
      write_wrapped(text, piece.changed ? word_colour : colour, room, used);
      if (rows_ > most_rows_) break;
    }
    out_ << "\n";
  }

  /// A terminal would wrap to its left edge, and hide the signs among the text.
  void write_wrapped(std::string_view text, Colour colour, std::size_t room, std::size_t& used) {
    while (out_.width > room && used + text.size() > room) {
      const std::size_t cut = character_start(text, room - used);
      out_.text(text.substr(0, cut), colour);
      if (++rows_ > most_rows_) return void(out_ << "…");
      out_ << "\n" << margin_;
      out_ << std::string(std::max(out_.width - room, margin_.size()) - margin_.size(), ' ');
      text.remove_prefix(cut);
      used = 0;
    }
    out_.text(text, colour);
    used += text.size();
  }

  Output& out_;
  const PlanChanges& plans_;
  std::string_view margin_;
  std::size_t most_rows_;
  /// Those that the current operator has taken.
  std::size_t rows_ = 0;
};

}  // namespace

void write_plan_diff(Output& out, const PlanChanges& plans, std::string_view margin,
                     std::size_t most_rows) {
  DiffWriter(out, plans, margin, most_rows).write();
}

}  // namespace sqlexplain
