#include "check/side_by_side.hpp"

#include <algorithm>
#include <tuple>

namespace sqlexplain {
namespace {

bool finds_difference(const Judgement& judgement) {
  return contains(List<Verdict>{Verdict::Changes, Verdict::Breaks, Verdict::MayFail},
                  judgement.verdict);
}

}  // namespace

SideBySide side_by_side(const WrittenStatement& statement, Session& first, Session& second,
                        const AnalysisOptions& options) {
  const Session before[] = {first, second};
  Session copies[] = {first, second};
  SideBySide both;
  std::tie(both.sides[0].analysis, both.sides[1].analysis) =
      run_on_both(statement, copies[0], copies[1], options);
  for (const int i : {0, 1}) {
    Side& side = both.sides[i];
    side.name = side_name(before[i].configuration.dialect(), before[1 - i].configuration.dialect());
    side.findings = findings_to_explain(*side.analysis, before[i]);
  }

  both.judgement = judge_upgrade(statement, first, second);
  // The check looks for what the second side gets wrong, and a setting has no natural order.
  const bool is_one_release =
      both.sides[0].analysis->dialect.release() == both.sides[1].analysis->dialect.release();
  if (both.judgement.verdict == Verdict::AlreadyBroken ||
      (is_one_release && !finds_difference(both.judgement))) {
    std::copy(std::begin(before), std::end(before), copies);
    Judgement back = judge_upgrade(statement, copies[1], copies[0]);
    const bool is_unknown =
        both.judgement.verdict == Verdict::AlreadyBroken && back.verdict == Verdict::NotAnalyzed;
    both.is_reversed = finds_difference(back) || is_unknown;
    if (both.is_reversed) both.judgement = std::move(back);
  }
  try {
    both.differences = typing_differences(*both.sides[0].analysis, *both.sides[1].analysis);
  } catch (const SqlError&) {
    // Comparing passed a limit, which the judgement has met too.
  }
  return both;
}

}  // namespace sqlexplain
