#pragma once

#include "check/finding.hpp"
#include "check/table_use.hpp"
#include "project/repository.hpp"

namespace sqlexplain {

enum class Verdict : std::uint8_t {
  // On one release.
  Ok,
  Error,
  // Between two releases.
  Same,
  Changes,
  Breaks,
  MayFail,
  AlreadyBroken,
  // Either way.
  Depends,
  NotAnalyzed,
};

std::string_view verdict_name(Verdict verdict);

/// What a statement's analysis rests on.
struct Basis {
  std::vector<Assumed> assumed;
  std::vector<std::string> missing_tables;
};

/// Nothing if no assumption was made.
std::optional<Basis> basis_of(const Analysis& analysis);

/// What `check` says of one statement. Unlike an `Analysis`, it is small enough to keep.
struct Judgement {
  std::shared_ptr<const Excerpt> statement;
  Release release{};
  Verdict verdict = Verdict::Ok;
  /// Why it was not analyzed.
  std::optional<Finding> obstacle;
  std::vector<Finding> findings;
  /// It is a command that was only parsed, since it cannot affect analysis.
  bool skipped = false;
  std::optional<Basis> basis;
  /// Only in an upgrade.
  TableUse tables;
};

extern const FindingKind kFailsInOptimizer;
extern const FindingKind kConflictingDefinition;
extern const FindingKind kMissingSemicolon;
extern const FindingKind kLikelyMisspelling;

// A `session` below is the one in which the statement was analyzed, as it was before.

/// What the explain command shows below a statement's plans.
std::vector<Finding> findings_to_explain(const Analysis& analysis, const Session& session);

/// The verdict of `check` on one release.
Judgement judge(const Analysis& analysis, const Session& session);

/// Runs a statement in the sessions of both releases, under the same assumptions.
std::pair<AnalysisPtr, AnalysisPtr> run_on_both(const WrittenStatement& statement, Session& from,
                                                Session& to, AnalysisOptions options = {});

/// Runs a statement in the sessions of both releases, and says what the upgrade does to it.
Judgement judge_upgrade(const WrittenStatement& statement, Session& from, Session& to);

/// What is wrong with a statement's place among the others, whatever its analysis says.
std::vector<Finding> findings_in_context(const WrittenStatement& statement,
                                         const Repository& repository);

/// Adds a note to an error that another file's definition of a table would not give.
void note_conflicts(std::vector<Finding>& findings, const WrittenStatement& statement,
                    const Session& session, const Repository& repository);

/// The names that had to be assumed, though a known one is much like them.
std::vector<Finding> likely_misspellings(const Analysis& analysis);

std::vector<Finding> schema_findings(const Repository& repository);

}  // namespace sqlexplain
