#pragma once

#include "report/diff.hpp"

namespace sqlexplain {

/// One operator of a plan's text.
struct PlanLine {
  static constexpr std::size_t kLevelWidth = 3;

  struct Piece {
    std::string_view text;
    bool changed = false;
  };

  std::size_t level() const { return drawing.size() / kLevelWidth; }

  std::string_view drawing;
  std::string_view content;
  /// The content, cut where a change begins or ends. Empty if the line is part of no change.
  std::vector<Piece> pieces;
};

/// A line feed in a literal stays inside its operator's content.
std::vector<PlanLine> plan_lines(std::string_view text);

/// Two releases number their columns and stages differently, which is no difference.
enum class Ids : std::uint8_t { Compared, Ignored };

/// The operators and words in which two plan texts differ. An operator that only moved in the tree
/// is no change, unless there is no other. The texts must outlive it.
struct PlanChanges {
  PlanChanges(std::string_view old_text, std::string_view new_text, Ids ids = Ids::Compared);

  std::vector<PlanLine> before;
  std::vector<PlanLine> after;
  std::vector<Change> changes;
};

/// Without the numbers of columns, stages and plans, and the name of the default catalog, which
/// only later releases print.
std::string without_ids(std::string_view text);

/// Whether the byte belongs to a word such as `'price#12`.
bool in_plan_word(char c);

}  // namespace sqlexplain
