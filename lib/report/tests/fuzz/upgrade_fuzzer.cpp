#include <algorithm>

#include "check/judgement.hpp"
#include "report/tests/fuzz/fuzzing.hpp"
#include "report/text_report.hpp"
#include "report/upgrade_report.hpp"
#include "session/session.hpp"

using namespace sqlexplain;

namespace {

void require_plain_text(const Output& out) {
  const auto is_control = [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; };
  fuzzing::require(!any_of(out.buffer, is_control), "a report has no control characters");
}

/// What a user sees who explains the statement that an upgrade check has just judged.
void explain(const Judgement& judgement, const Session& session, Output& out) {
  const AnalysisPtr analysis = session.analyze(*judgement.statement, {.trace = true});
  const std::vector<Finding> findings = findings_to_explain(*analysis, session);
  const Outcome outcome(*analysis, findings);
  write_answer(out, outcome);
  write_text(out, outcome, {});
}

}  // namespace

/// Checks the upgrade of a script, with the search for fixes and the text reports.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto script = fuzzing::script_of(data, size);
  if (!script) return -1;
  const Release one = fuzzing::release_of(size);
  const Release other = fuzzing::release_of(size / kReleases.size());
  const Release older = std::min(one, other);
  const Release newer = std::max(one, other);
  Session from{.configuration = Configuration(older)};
  Session to{.configuration = Configuration(newer)};
  from.treat_missing(Missing::IsAssumed);
  to.treat_missing(Missing::IsAssumed);
  Output out;
  const auto report = upgrade_text_report(out, "Spark");
  for (const WrittenStatement& statement : script->statements) {
    const Session before = to;
    const Judgement judgement = judge_upgrade(statement, from, to);
    fuzzing::require(older != newer || !contains(List<Verdict>{Verdict::Changes, Verdict::Breaks,
                                                               Verdict::MayFail},
                                                 judgement.verdict),
                     "a release does not differ from itself");
    report->add(judgement);
    explain(judgement, before, out);
  }
  report->finish({});
  require_plain_text(out);
  return 0;
}
