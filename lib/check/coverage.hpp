#pragma once

#include <map>

#include "check/judgement.hpp"
#include "source/passed_over.hpp"

namespace sqlexplain {

/// How much of its input a run has looked at.
struct Coverage {
  void add(const Judgement& judgement) {
    ++statements;
    ++verdicts[judgement.verdict];
    if (judgement.verdict == Verdict::NotAnalyzed || judgement.verdict == Verdict::AlreadyBroken)
      return;
    ++analyzed;
    with_assumptions += judgement.basis ? 1 : 0;
    lacking_tables += judgement.basis && !judgement.basis->missing_tables.empty() ? 1 : 0;
    skipped += judgement.skipped ? 1 : 0;
  }

  bool is_complete() const {
    return statements > 0 && analyzed == statements && with_assumptions == 0 && passed_over.empty();
  }

  /// Commands that were only parsed count for neither side, and each thing that was passed over
  /// counts as one statement. One with an assumed table is a gap, or a lost schema would pass.
  double percent_analyzed() const {
    const std::size_t all = statements - skipped + passed_over.size();
    return all == 0 ? 0
                    : 100.0 * static_cast<double>(analyzed - skipped - lacking_tables) /
                          static_cast<double>(all);
  }

  /// Such as "3 ok, 1 error". Empty without statements.
  std::string verdicts_text() const {
    const auto text = [](const auto& tally) {
      return formatted("{} {}", tally.second, verdict_name(tally.first));
    };
    return join(mapped(verdicts, text), ", ");
  }

  std::size_t files = 0;
  std::size_t statements = 0;
  std::size_t analyzed = 0;
  std::size_t skipped = 0;
  std::size_t with_assumptions = 0;
  std::size_t lacking_tables = 0;
  std::map<Verdict, std::size_t> verdicts;
  std::vector<PassedOver> passed_over;
};

}  // namespace sqlexplain
