#pragma once

#include <set>
#include <tuple>

#include "check/finding.hpp"
#include "session/session.hpp"
#include "upgrade/comparison.hpp"

namespace sqlexplain {

/// Whether a difference affects the verdict.
inline bool matters(const Detection& difference) {
  return difference.kind->impact != Impact::Corner;
}

/// What came of analyzing a statement with other settings or with edits.
class Trial {
 public:
  bool accepted() const;
  /// How many differences that matter are left. The highest if it was not accepted.
  std::size_t score() const;
  /// Whether it was accepted and no longer has a difference of the original.
  bool removes(const Detection& difference) const;
  /// It was compared, each edit is meant to keep the values, and none of them renames a column or
  /// brings a difference of its own.
  bool is_safe() const { return safe_; }
  /// It is safe, and nothing is left.
  bool has_same_result() const { return safe_ && score() == 0; }
  /// The older release rejects the edits, or may give another result with them.
  bool is_target_only() const { return target_only_; }
  /// The gravest difference that is left. Nothing if none was found, but that proves nothing.
  std::optional<Impact> remains() const;
  /// For a trial that was accepted.
  Fix fix() const;

  /// Null if the edits would have made the text far longer.
  AnalysisPtr analysis;
  std::vector<const Setting*> settings_read;
  /// Set for a rewrite.
  std::optional<EditedText> edited;
  /// How it still differs from the reference.
  std::vector<Detection> remaining;

 private:
  friend class Verifier;
  explicit Trial(const Analysis& original) : original_(&original) {}

  const Analysis* original_;
  std::vector<KeyValue> settings_;
  Edits edits_;
  /// The kinds of `remaining`, with their spans in the original text.
  std::set<std::tuple<const FindingKind*, std::uint32_t, std::uint32_t>> left_;
  std::set<std::size_t> renamed_columns_;
  bool safe_ = false;
  bool target_only_ = false;
};

/// What a fix starts from in an upgrade.
struct Outset {
  /// The session of the older release, as it was before the statement. Null if the fix need not
  /// work there.
  const Session* older = nullptr;
  /// Those of the statement as it is written.
  List<Detection> differences;
};

/// Tries the fixes for one statement.
class Verifier {
 public:
  /// `session` is the one in which `statement` was analyzed, as it was before. A fix can have the
  /// same result only if there is a `reference` to compare with.
  Verifier(const Analysis& statement, const Session& session, const Comparison* reference = nullptr,
           Outset outset = {})
      : original(statement), session_(session), reference_(reference), outset_(outset) {}

  Trial with_settings(std::vector<KeyValue> settings) const;
  /// Adds an alias where the edits would rename a column whose name counts.
  Trial with_edits(Edits edits) const;
  /// Tries a fix that was found under other assumptions.
  Trial again(const Fix& fix) const;

  const Analysis& original;

 private:
  Trial with_exactly(Edits edits) const;
  AnalysisPtr analyzed(const Session& session, Excerpt text) const;
  void run(Trial& trial, const Session& session, Excerpt text) const;
  void run_on_older(Trial& trial) const;
  void note_renames(Trial& trial, const Analysis& rewritten, const Analysis& unedited) const;
  bool brings_difference(const Trial& trial) const;

  const Session& session_;
  const Comparison* reference_;
  Outset outset_;
};

}  // namespace sqlexplain
