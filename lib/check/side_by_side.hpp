#pragma once

#include "check/judgement.hpp"
#include "upgrade/typings.hpp"

namespace sqlexplain {

/// A statement on one of two releases, or under one of two values of a setting.
struct Side {
  std::string name;
  AnalysisPtr analysis;
  /// Those that explaining it alone would give.
  std::vector<Finding> findings;
};

/// A statement on two sides, with what the upgrade check says of moving from one to the other.
struct SideBySide {
  const Side& from() const { return sides[is_reversed ? 1 : 0]; }
  const Side& to() const { return sides[is_reversed ? 0 : 1]; }

  Side sides[2];
  Judgement judgement;
  /// The judgement is of a move from the second side to the first, which is the one that fails.
  bool is_reversed = false;
  std::vector<TypingDifference> differences;
};

/// Runs the statement in both sessions.
SideBySide side_by_side(const WrittenStatement& statement, Session& first, Session& second,
                        const AnalysisOptions& options);

}  // namespace sqlexplain
