#pragma once

#include "upgrade/sites.hpp"

namespace sqlexplain {

/// Rewrites that follow from what the older release made of a piece of text, whichever finding
/// points at it. They are guesses, for a trial to judge.
class OldMeaning {
 public:
  OldMeaning(const Analysis& before, const Dialect& target) : before_(before), target_(target) {}

  /// Alternatives for a difference at a span of the original text, best first.
  std::vector<Edits> spelled(Span span, Impact impact);

 private:
  const Analysis& before_;
  const Dialect& target_;
  /// Made when it is first needed.
  std::optional<SiteMap> sites_;
};

}  // namespace sqlexplain
