#include "check/plan_findings.hpp"

#include "base/holes.hpp"
#include "check/fixes.hpp"
#include "check/kinds.hpp"
#include "functions/unknown_value.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

PlanRef plan_or_failure(const Optimization& result) {
  return result.error ? throw SqlError(*result.error) : result.plan;
}

/// A workaround holds if the detection is gone with it.
std::vector<Fix> verified_workarounds(const Detection& found, const Analysis& analysis,
                                      const Session& session) {
  std::vector<Fix> fixes;
  if (found.workarounds.empty()) return fixes;
  const Comparison itself(analysis);
  for (const Workaround& way : found.workarounds) {
    const Trial trial =
        Verifier(analysis, session, &itself).with_settings({KeyValue(way.setting->key, way.value)});
    const auto is_same = [&](const Detection& left) { return left.span == found.span; };
    if (trial.accepted() && !any_of(detect({found.kind}, *trial.analysis), is_same))
      fixes.emplace_back(trial.fix()).outcome = way.outcome;
  }
  return fixes;
}

/// The first rewrite that leaves fewer than the `count` detections of this kind.
std::optional<Fix> verified_rewrite(const Detection& found, std::size_t count,
                                    const Analysis& analysis, const Session& session) {
  for (const Edits& edits : found.rewrites) {
    const Trial trial = Verifier(analysis, session).with_edits(edits);
    if (!trial.accepted()) continue;
    try {
      if (detect({found.kind}, *trial.analysis).size() >= count) continue;
    } catch (const SqlError&) {
      continue;
    }
    Fix fix = trial.fix();
    fix.summary = edit_text(analysis.text->sql, edits.front());
    fix.outcome = found.rewrite_outcome;
    return fix;
  }
  return std::nullopt;
}

/// The variable on whose value a detection turns, as in `n / ${parts}`. Empty if there is none.
std::string_view deciding_hole(const Detection& found) {
  for (const ExprRef part : concatenated(Exprs(&found.expr, 1), found.expr->children)) {
    if (part->foldable && has_unknown_value(part)) return first_hole(first_unknown_value(part));
  }
  return "";
}

}  // namespace

std::vector<Detection> detect(List<const FindingKind*> kinds, const Analysis& analysis) {
  std::vector<Detection> all;
  std::optional<Optimization> logical = analysis.optimization;
  std::optional<Optimization> physical = analysis.physical;
  const auto optimization = [&]() -> const Optimization& {
    return logical ? *logical : logical.emplace(optimized(analysis, nullptr));
  };
  const auto optimized_plan = [&] { return plan_or_failure(optimization()); };
  const auto physical_plan = [&] {
    return plan_or_failure(physical ? *physical
                                    : physical.emplace(planned(analysis, optimization(), nullptr)));
  };
  const auto running = [&](PlanRef plan) { return planned_as_it_runs(analysis, plan); };
  const auto position = [&](Span span) { return analysis.position_of(analysis.locate(span)); };
  for (const FindingKind* kind : kinds) {
    // The query after EXPLAIN does not run, but has a physical plan.
    if (analysis.runs_query() || (analysis.physical && kind->impact == Impact::Slow))
      append(all, kind->inspect({analysis.analyzed, optimized_plan, physical_plan, running,
                                 position, analysis.catalog}));
  }
  return all;
}

std::vector<Finding> plan_findings(List<const FindingKind*> kinds, const Analysis& analysis,
                                   const Session& session) {
  const std::vector<Detection> all = detect(kinds, analysis);
  std::vector<Finding> findings;
  for (const Detection& found : all) {
    Finding& finding = findings.emplace_back(finding_of(found, analysis));
    if (found.certain) finding.severity = Severity::Error;
    if (findings.size() > kMostFixedFindings) continue;
    finding.fixes = verified_workarounds(found, analysis, session);
    const std::size_t count = std::count_if(
        all.begin(), all.end(), [&](const Detection& other) { return other.kind == found.kind; });
    if (auto fix = verified_rewrite(found, count, analysis, session))
      finding.fixes.push_back(std::move(*fix));
  }
  return findings;
}

std::vector<Finding> lossy_casts(const Analysis& analysis, const Session& session) {
  if (analysis.analyzed == nullptr) return {};
  std::vector<Finding> findings;
  Edits edits;
  std::vector<std::size_t> edited_findings;
  for (const Detection& found : find_lossy_casts(analysis.analyzed)) {
    if (!found.rewrites.empty()) {
      edits.push_back(found.rewrites.front().front());
      edited_findings.push_back(findings.size());
    }
    findings.push_back(finding_of(found, analysis));
  }
  if (edits.empty()) return findings;
  const Trial trial = Verifier(analysis, session).with_edits(edits);
  if (!trial.accepted()) return findings;
  for (std::size_t i = 0; i < std::min(edits.size(), kMostFixedFindings); ++i) {
    findings[edited_findings[i]].fixes.emplace_back(trial.fix()).summary =
        edit_text(analysis.text->sql, edits[i]);
  }
  return findings;
}

Finding finding_of(const Detection& detection, const Analysis& analysis) {
  Finding finding{.kind = detection.kind,
                  .severity = severity_of(impact_of(*detection.kind, detection.certain)),
                  .message = detection.message,
                  .place = analysis.locate(detection.span),
                  .label = std::string(detection.label),
                  .notes = detection.notes,
                  .span = detection.span};
  for (const Span effect : detection.effects)
    finding.other_places.push_back(analysis.locate(effect));
  const std::string_view hole =
      analysis.tree.has_holes && detection.expr != nullptr ? deciding_hole(detection) : "";
  if (hole.empty()) return finding;
  // A job's own parameter is not data, and most likely has a value that does no harm.
  finding.severity = Severity::Note;
  finding.assumes = {{std::string(hole), "text"}};
  finding.message = formatted("for some values of {}, {}", hole, finding.message);
  return finding;
}

}  // namespace sqlexplain
