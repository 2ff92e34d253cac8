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
/// Tree drawing takes at most this part of a line, and is cut from the left.
constexpr std::size_t kDrawingShare = 3;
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

/// How much of the text goes into a row with this much room. It splits only a word that no row
/// holds.
std::size_t break_in(std::string_view text, std::size_t room, bool may_be_empty) {
  std::size_t cut = room;
  while (cut > 0 && in_plan_word(text[cut - 1]) && in_plan_word(text[cut])) --cut;
  return cut > 0 || may_be_empty ? cut : character_start(text, room);
}

class DiffWriter {
 public:
  DiffWriter(Output& out, const PlanChanges& plans, std::string_view margin, std::size_t most_rows)
      : out_(out),
        plans_(plans),
        margin_(margin),
        most_rows_(most_rows),
        width_(out.width != 0 ? out.width : kPageWidth) {}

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
    shift_ = shift_of(hunk, next);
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

  std::size_t widest_drawing() const { return std::max(width_ / kDrawingShare, kSmallestCut); }

  /// All lines of a deep hunk lose as much on the left, so that they keep their shape.
  std::size_t shift_of(List<Change> hunk, std::size_t first) const {
    std::size_t least = SIZE_MAX;
    std::size_t most = 0;
    for (const List<PlanLine> lines :
         {List(plans_.before).take(hunk.back().before_end).drop(hunk.front().before_begin),
          List(plans_.after).take(hunk.back().after_end + 1).drop(first)}) {
      for (const PlanLine& line : lines) {
        least = std::min(least, line.drawing.size());
        most = std::max(most, line.drawing.size());
      }
    }
    const std::size_t spare = least - std::min(least, PlanLine::kLevelWidth + 2);
    return most > widest_drawing() ? spare : 0;
  }

  /// Writes what comes before the operator, and returns the room that is left.
  std::size_t begin_line(const PlanLine& line, std::string_view sign, Colour colour) {
    const std::size_t size = std::min(line.drawing.size() - shift_, widest_drawing());
    const bool is_cut = size < line.drawing.size();
    const std::string_view kept =
        line.drawing.substr(line.drawing.size() - size + (is_cut ? 1 : 0));
    (out_ << margin_).text(formatted("{}{}{}", sign, is_cut ? "…" : "", kept), colour);
    // Further rows are indented by two, and the last may end in an ellipsis.
    hanging_ = sign.size() + size + 2;
    const std::size_t used = margin_.size() + hanging_ + 1;
    return std::max(width_, used + kBytesNearChange) - used;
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
      const std::size_t cut = break_in(text, room - used, used > 0);
      out_.text(text.substr(0, cut), colour);
      if (++rows_ > most_rows_) return void(out_ << "…");
      out_ << "\n" << margin_ << std::string(hanging_, ' ');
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
  std::size_t width_;
  /// How much drawing the lines of the current hunk lose.
  std::size_t shift_ = 0;
  /// Where the further rows of the current operator begin.
  std::size_t hanging_ = 0;
  /// Those that the current operator has taken.
  std::size_t rows_ = 0;
};

}  // namespace

void write_plan_diff(Output& out, const PlanChanges& plans, std::string_view margin,
                     std::size_t most_rows) {
  DiffWriter(out, plans, margin, most_rows).write();
}

}  // namespace sqlexplain
