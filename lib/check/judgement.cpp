#include "check/judgement.hpp"

#include "check/errors.hpp"
#include "check/plan_findings.hpp"
#include "check/rejection.hpp"
#include "check/scenarios.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

using Detector = std::vector<Finding> (*)(const Analysis&, const Session&);

/// Where Spark rejects the statement or crashes on it.
std::vector<Finding> faults_of(const Analysis& analysis, const Session& session) {
  if (analysis.status == Status::Error) return {explain_rejection(analysis, session)};
  std::vector<Finding> findings = plan_findings(kCrashes, analysis, session);
  if (analysis.physical && !analysis.physical->error)
    append(findings, plan_findings(kPlanNotes, analysis, session));
  if (analysis.optimization && analysis.optimization->spark_fails()) {
    const SqlError& failure = *analysis.optimization->error;
    findings.push_back(
        finding_of({&kFailsInOptimizer, failure.span,
                    "Spark fails while it optimizes this statement: " + failure.message},
                   analysis));
  }
  return findings;
}

std::vector<Finding> all_findings_of(const Analysis& analysis, const Session& session) {
  std::vector<Finding> findings = plan_findings({&kFailsWhenRun}, analysis, session);
  append(findings, faults_of(analysis, session));
  append(findings, lossy_casts(analysis, session));
  return findings;
}

class ReleaseScenario : public Scenario {
 public:
  ReleaseScenario(const Analysis& analysis, Session session, Detector detect)
      : session_(std::move(session)), analysis_(analysis) {
    findings = detect(analysis_, session_);
  }

  /// Types that every release rejects cannot be the real ones. Others may be, so that is a finding.
  ReleaseScenario(AnalysisPtr analysis, Session session, Detector detect)
      : session_(std::move(session)), owned_(std::move(analysis)), analysis_(*owned_) {
    if (analysis_.status == Status::Unsupported ||
        (analysis_.error && !is_accepted_elsewhere(analysis_, session_))) {
      misfit = analysis_.error->span;
      return;
    }
    findings = detect(analysis_, session_);
    if (!analysis_.error) return;
    findings[0].message = formatted("{} rejects this: {}",
                                    release_name(analysis_.dialect.release()), findings[0].message);
  }

  Trial retry(const Fix& fix) const override { return Verifier(analysis_, session_).again(fix); }

 private:
  Session session_;
  AnalysisPtr owned_;
  const Analysis& analysis_;
};

std::vector<Finding> findings_under_assumptions(const Analysis& analysis, const Session& session,
                                                Detector detect) {
  if (!analysis.assumptions || analysis.parsed == nullptr) return detect(analysis, session);
  const Session standing = session.under(*analysis.assumptions);
  std::vector<Finding> findings;
  if (analysis.error) {
    findings = detect(analysis, standing);
    for (Finding& finding : findings) {
      for (Fix& fix : finding.fixes) fix.doubt();
    }
  } else {
    const auto judge_types = [&](const Assumptions& other) -> ScenarioPtr {
      Session changed = session.under(other);
      AnalysisPtr retyped = changed.analyze(*analysis.text);
      return std::make_unique<ReleaseScenario>(std::move(retyped), std::move(changed), detect);
    };
    findings =
        weighed_findings(analysis, std::make_unique<ReleaseScenario>(analysis, standing, detect),
                         judge_types, Breadth::Strings);
  }
  return concatenated(likely_misspellings(analysis), findings);
}

}  // namespace

const FindingKind kLikelyMisspelling{
    .code = "likely-misspelling",
    .impact = Impact::Suspect,
    .summary =
        "A table, column or function had to be assumed, but a known one differs from it by one "
        "letter. It is only a note, since both may exist.",
    .example = {v3_2, v3_2, "CREATE TABLE orders (n INT) USING parquet;\nSELECT * FROM ordres"},
};

const FindingKind kFailsInOptimizer{
    .code = "fails-in-optimizer",
    .impact = Impact::Error,
    .summary =
        "With --optimize: Spark accepts the statement, and then its optimizer fails, as on "
        "a constant that cannot be computed.",
};

std::string_view verdict_name(Verdict verdict) {
  constexpr std::string_view kNames[] = {"ok",          "error",    "same",           "changes",
                                         "breaks",      "may-fail", "already-broken", "depends",
                                         "not-analyzed"};
  return kNames[static_cast<std::size_t>(verdict)];
}

std::optional<Basis> basis_of(const Analysis& analysis) {
  if (!analysis.assumptions) return std::nullopt;
  return Basis{analysis.assumptions->listed(analysis.dialect),
               analysis.assumptions->missing_tables()};
}

std::vector<Finding> likely_misspellings(const Analysis& analysis) {
  if (!analysis.assumptions) return {};
  return mapped(analysis.assumptions->unknowns->near_misses, [&](const NearMiss& miss) {
    Finding finding = finding_of(
        {&kLikelyMisspelling, miss.span,
         formatted("no {} {} is known; did you mean {}?", miss.noun, miss.written, miss.known)},
        analysis);
    finding.severity = Severity::Note;
    return finding;
  });
}

std::vector<Finding> findings_to_explain(const Analysis& analysis, const Session& session) {
  return findings_under_assumptions(analysis, session, faults_of);
}

Judgement judge(const Analysis& analysis, const Session& session) {
  Judgement judgement{.statement = analysis.text,
                      .release = analysis.dialect.release(),
                      .obstacle = obstacle_of(analysis),
                      .skipped = analysis.status == Status::Skipped,
                      .basis = basis_of(analysis)};
  try {
    if (!judgement.obstacle) {
      judgement.findings = findings_under_assumptions(analysis, session, all_findings_of);
      const auto is_failure = [](const Finding& finding) {
        return finding.kind == &kFailsWhenRun && finding.assumes.empty();
      };
      judgement.verdict = analysis.error || any_of(judgement.findings, is_failure) ? Verdict::Error
                          : judgement.basis ? Verdict::Depends
                                            : Verdict::Ok;
    }
  } catch (const SqlError& failure) {
    // Detectors build nodes too, and so can pass a limit.
    judgement.obstacle = error_finding(failure, analysis.locate(failure.span));
  }
  if (judgement.obstacle) judgement.verdict = Verdict::NotAnalyzed;
  return judgement;
}

}  // namespace sqlexplain
