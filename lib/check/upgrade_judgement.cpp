// The verdict on an upgrade: from two analyses to findings with their fixes.

#include <map>
#include <utility>

#include "check/errors.hpp"
#include "check/fixes.hpp"
#include "check/judgement.hpp"
#include "check/kinds.hpp"
#include "check/plan_findings.hpp"
#include "check/rejection.hpp"
#include "check/scenarios.hpp"
#include "check/suppression.hpp"
#include "dialect/settings_table.hpp"
#include "rules/findings/detection.hpp"
#include "session/setting_effects.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// The gravest of the findings that hold whatever was assumed.
Verdict verdict_of(const std::vector<Finding>& findings) {
  Impact gravest = Impact::Corner;
  for (const Finding& finding : findings) {
    const Impact impact = impact_of(finding);
    if (finding.assumes.empty())
      gravest = std::min(gravest, impact == Impact::Error ? Impact::Breaks : impact);
  }
  switch (gravest) {
    case Impact::Changes: return Verdict::Changes;
    case Impact::Breaks: return Verdict::Breaks;
    case Impact::MayFail: return Verdict::MayFail;
    default: return Verdict::Same;
  }
}

/// The setting behind a difference: its hazard's, or else the one that was found to undo it.
std::string cause_of(const Detection& difference, const std::vector<Fix>& fixes,
                     const Dialect& target) {
  const Setting* setting = difference.remedy != nullptr ? difference.remedy->setting : nullptr;
  for (const Fix& fix : fixes) {
    if (difference.remedy == nullptr && fix.settings.size() == 1) {
      setting = find_setting(fix.settings.front().first, target);
    }
  }
  if (setting != nullptr) setting = as_known_to(target, *setting);
  if (setting == nullptr) return "";
  return formatted("cause: {} is {} on {}", setting->key, target.value(*setting),
                   release_name(target.release()));
}

Finding with_cause(const Detection& difference, const Analysis& after, std::vector<Fix> fixes) {
  Finding finding = finding_of(difference, after);
  if (after.error) {
    finding.error_class = after.error->kind->error_class;
    finding.message =
        formatted("{} rejects this: {}", release_name(after.dialect.release()), finding.message);
    name_casts(finding, after);
  }
  if (std::string cause = cause_of(difference, fixes, after.dialect); !cause.empty()) {
    finding.notes.push_back(std::move(cause));
  }
  finding.fixes = std::move(fixes);
  return finding;
}

/// Makes one finding of the places of each kind that would otherwise bury the rest.
std::vector<Finding> grouped(std::vector<Finding> each_place) {
  std::vector<Finding> findings;
  std::map<std::pair<const FindingKind*, std::vector<Assumed>>, std::size_t> groups;
  for (Finding& finding : each_place) {
    const auto [group, is_first] =
        groups.try_emplace({finding.kind, finding.assumes}, findings.size());
    if (is_first || !is_grouped(*finding.kind) || finding.kind->inspect != nullptr ||
        finding.severity != findings[group->second].severity) {
      findings.push_back(std::move(finding));
    } else {
      findings[group->second].other_places.push_back(finding.place);
    }
  }
  return findings;
}

/// Lets the rest of a script be judged as if a definition that broke had been mended.
void assume_mended(const Analysis& before, const Session& from, Session& to) {
  if (std::holds_alternative<Query>(before.statement)) return;
  for (const TableRef& table : from.catalog.tables()) {
    if (table->definition == before.text) to.catalog.put(*table);
  }
}

/// Why the statement does not run on the older release either.
std::optional<Finding> older_failure(const Analysis& before) {
  std::vector<Detection> failures = detect({&kFailsWhenRun}, before);
  std::erase_if(failures, [&](const Detection& failure) {
    return before.assumptions && !before.assumptions->unknowns->slots_around(failure.span).empty();
  });
  if (!before.error && failures.empty()) return std::nullopt;
  Finding reason = before.error ? error_finding(before) : finding_of(failures.front(), before);
  reason.severity = Severity::Note;
  reason.message = formatted("{} {} this already: {}", release_name(before.dialect.release()),
                             before.error ? "rejects" : "fails on", reason.message);
  return reason;
}

/// Hazards are judged by the statement's own mode.
bool mixes_ansi_modes(const Analysis& analysis) {
  bool found = false;
  if (analysis.analyzed != nullptr) {
    for_each_with_subqueries(analysis.analyzed,
                             [&](PlanRef plan) { found |= plan->uses(Pattern::OtherAnsiMode); });
  }
  return found;
}

std::optional<SqlError> doubt_about_values(const Analysis& before, const Analysis& after) {
  if (after.error) return std::nullopt;
  if (mixes_ansi_modes(before) || mixes_ansi_modes(after)) {
    return SqlError(error::kUnsupported, {},
                    {"the upgrade of a view or function that was created under another ANSI mode"});
  }
  const auto doubt = unmodelled_effect(after, SettingReach::Values);
  return doubt ? doubt : unmodelled_effect(before, SettingReach::Values);
}

/// The sessions of both releases, as they were before the statement.
struct Upgrade {
  Upgrade under(const Assumptions& assumptions) const {
    return {source.under(assumptions), target.under(assumptions), statement};
  }

  Session source;
  Session target;
  const WrittenStatement& statement;
};

/// What an upgrade does to a statement that the older release accepts.
class UpgradeScenario : public Scenario {
 public:
  UpgradeScenario(const Analysis& before, const Analysis& after, Upgrade upgrade)
      : after_(after), upgrade_(std::move(upgrade)), comparison_(before) {
    differences_ = comparison_.with(after);
    for (const Detection& difference : differences_)
      findings.push_back(with_cause(difference, after, {}));
    if (verdict_of(findings) == Verdict::Same) add_new_failures(kFailsWhenRun);
    for (const FindingKind* crash : kCrashes) add_new_failures(*crash);
  }

  void add_fixes() override {
    if (std::exchange(has_fixes_, true) || differences_.empty()) return;
    auto fixes = find_fixes(comparison_, after_, upgrade_.target, outset(),
                            suppressed_codes(upgrade_.statement));
    for (std::size_t i = 0; i < differences_.size(); ++i)
      findings[i] = with_cause(differences_[i], after_, std::move(fixes[i]));
  }

  Trial retry(const Fix& fix) const override {
    return Verifier(after_, upgrade_.target, &comparison_, outset()).again(fix);
  }

  /// The analyses, where nobody else keeps them.
  AnalysisPtr owned[2];

 private:
  Outset outset() const { return {&upgrade_.source, differences_}; }

  /// A failure is found in each release's own plan, so it is no difference between two analyses.
  void add_new_failures(const FindingKind& kind) {
    const auto is_such = [&](const auto& found) { return found.kind == &kind; };
    const std::vector<Finding> failures =
        filtered(plan_findings({&kind}, after_, upgrade_.target), is_such);
    if (failures.empty() || any_of(detect({&kind}, comparison_.before), is_such)) return;
    for (const Finding& failure : failures)
      findings.emplace_back(failure).severity = severity_of(kind.impact);
  }

  const Analysis& after_;
  Upgrade upgrade_;
  Comparison comparison_;
  std::vector<Detection> differences_;
  bool has_fixes_ = false;
};

ScenarioPtr scenario_under(const Assumptions& assumptions, const Excerpt& text,
                           const Upgrade& upgrade) {
  Upgrade standing = upgrade.under(assumptions);
  AnalysisPtr before = standing.source.analyze(text);
  if (before->error) return misfit_at(before->error->span);
  AnalysisPtr after = standing.target.analyze(text);
  if (after->status == Status::Unsupported) return misfit_at(after->error->span);
  auto scenario = std::make_unique<UpgradeScenario>(*before, *after, std::move(standing));
  scenario->owned[0] = std::move(before);
  scenario->owned[1] = std::move(after);
  return scenario;
}

std::vector<Finding> compare(const Analysis& before, const Analysis& after,
                             const Upgrade& upgrade) {
  if (!before.assumptions || before.parsed == nullptr) {
    UpgradeScenario only(before, after, upgrade);
    only.add_fixes();
    return std::move(only.findings);
  }
  const auto judge_types = [&](const Assumptions& other) {
    return scenario_under(other, *before.text, upgrade);
  };
  auto assumed =
      std::make_unique<UpgradeScenario>(before, after, upgrade.under(*before.assumptions));
  return concatenated(
      weighed_findings(before, std::move(assumed), judge_types, Breadth::LikelyTypes),
      likely_misspellings(before));
}

}  // namespace

/// Both releases must be judged on the same picture, so one takes the other's assumptions. Only the
/// newer one may need any, as for a missing table in a CTE that nothing reads.
std::pair<AnalysisPtr, AnalysisPtr> run_on_both(const WrittenStatement& statement, Session& from,
                                                Session& to, AnalysisOptions options) {
  Session source = from;
  AnalysisPtr before = from.run(statement, options);
  const bool is_query = before->parsed != nullptr && !before->error;
  const bool leads = is_query && before->assumptions;
  options.assumptions = leads ? &*before->assumptions : nullptr;
  AnalysisPtr after = to.run(statement, options);
  if (is_query && !leads && after->assumptions) {
    options.assumptions = &*after->assumptions;
    AnalysisPtr again = source.run(statement, options);
    if (again->error) {
      again->error =
          SqlError(error::kUnsupported, {}, {"a definition that only one release needs"});
      again->status = Status::Unsupported;
    }
    before = std::move(again);
  }
  return {std::move(before), std::move(after)};
}

Judgement judge_upgrade(const WrittenStatement& statement, Session& from, Session& to) {
  const Upgrade upgrade{from, to, statement};
  const auto [before, after] = run_on_both(statement, from, to);
  Judgement judgement{.statement = after->text,
                      .release = after->dialect.release(),
                      .verdict = Verdict::NotAnalyzed,
                      .obstacle = obstacle_of(*before),
                      .skipped = before->status == Status::Skipped && !after->error,
                      .basis = basis_of(before->assumptions ? *before : *after)};
  judgement.tables = tables_used(*before);
  if (judgement.obstacle) return judgement;
  try {
    if (const std::optional<Finding> failure = older_failure(*before)) {
      judgement.verdict = Verdict::AlreadyBroken;
      judgement.findings = {*failure};
    } else if (after->status == Status::Unsupported) {
      judgement.obstacle = obstacle_of(*after);
    } else if (const auto doubt = doubt_about_values(*before, *after)) {
      judgement.obstacle = error_finding(*doubt, after->locate({}));
    } else {
      if (after->status == Status::Error) assume_mended(*before, from, to);
      judgement.findings = grouped(compare(*before, *after, upgrade));
      judgement.verdict = verdict_of(judgement.findings);
      if (judgement.basis && judgement.verdict == Verdict::Same)
        judgement.verdict = Verdict::Depends;
    }
  } catch (const SqlError& failure) {
    // Comparing builds nodes too, and so can pass a limit.
    judgement.verdict = Verdict::NotAnalyzed;
    judgement.obstacle = error_finding(failure, after->locate(failure.span));
  }
  return judgement;
}

}  // namespace sqlexplain
