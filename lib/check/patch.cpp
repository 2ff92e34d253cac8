#include "check/patch.hpp"

#include <algorithm>

#include "check/unmended_writes.hpp"
#include "upgrade/comparison.hpp"

namespace sqlexplain {
namespace {

/// A statement is rewritten after the definitions that it reads, and again once it is accepted.
constexpr int kMostPatchRounds = 5;
/// After this many patches that did harm, the scripts that it shows in are left out whole.
constexpr int kMostCloseLooks = 3;

using Statements = std::set<StatementIndex>;

const Judgement& at(const ScriptJudgements& all, StatementIndex index) {
  return all[index.first][index.second];
}

bool has_finding(const Judgement& judgement, const FindingKind* kind) {
  return any_of(judgement.findings, [&](const Finding& finding) {
    return finding.kind == kind && finding.assumes.empty();
  });
}

/// These verdicts hide whatever else there is to find.
bool is_dead_end(Verdict verdict) {
  return verdict == Verdict::Breaks || verdict == Verdict::AlreadyBroken ||
         verdict == Verdict::NotAnalyzed || verdict == Verdict::Error;
}

bool fares_worse(const Judgement& before, const Judgement& after) {
  if (is_dead_end(after.verdict)) return after.verdict != before.verdict;
  if (is_dead_end(before.verdict)) return false;
  if (before.verdict == Verdict::Same && after.verdict != Verdict::Same) return true;
  return any_of(after.findings, [&](const Finding& finding) {
    return finding.severity == Severity::Error && !has_finding(before, finding.kind);
  });
}

void hold_back_readers(ScriptJudgements& all) {
  UnmendedWrites writes;
  for (const auto& script : all) {
    for (const Judgement& judgement : script) writes.note(judgement);
  }
  for (auto& script : all) {
    for (Judgement& judgement : script) writes.hold_back(judgement);
  }
}

/// A statement comes up once for each script that sources its file, and the parts of embedded
/// statements can lie in any order. So it takes each rewrite whole, unless it meets an earlier one.
class FileEdits {
 public:
  void add(const std::vector<FileEdit>& rewrite) {
    auto& taken = by_file_[rewrite.front().place.document->name()];
    const auto overlaps = [&](const FileEdit& edit) {
      const auto next = taken.lower_bound(edit.place.end);
      return next != taken.begin() && std::prev(next)->second.place.end > edit.place.begin;
    };
    if (any_of(rewrite, overlaps)) return;
    for (const FileEdit& edit : rewrite) taken.emplace(edit.place.begin, edit);
  }

  void apply(Patch::Files& files) const {
    for (const auto& [name, edits] : by_file_) {
      const DocumentRef& document = edits.begin()->second.place.document;
      std::string text;
      std::uint32_t done = 0;
      for (const auto& [begin, edit] : edits) {
        text.append(document->text().substr(done, begin - done)).append(edit.text);
        done = edit.place.end;
      }
      files.try_emplace(name, Patch::File{document, ""}).first->second.text =
          text.append(document->text().substr(done));
    }
  }

 private:
  std::map<std::string, std::map<std::uint32_t, FileEdit>> by_file_;
};

/// The older release can no longer judge the statement, so the trial's word stands.
void take_as_mended(Judgement& judgement, const Fix& fix) {
  const std::string sql = fix.sql;
  judgement.verdict = fix.remains == Impact::Changes   ? Verdict::Changes
                      : fix.remains == Impact::MayFail ? Verdict::MayFail
                                                       : Verdict::Same;
  std::erase_if(judgement.findings, [&](const Finding& finding) {
    return any_of(finding.fixes, [&](const Fix& own) { return own.sql == sql; });
  });
}

class Patcher {
 public:
  Patcher(const ScriptJudgements& unpatched, const PatchJudges& judges)
      : unpatched_(unpatched), judges_(judges) {}

  Patch run(Statements wanted, bool with_target_only) {
    Statements withheld;
    std::optional<ScriptJudgements> on_target;
    for (int looks = 0;; ++looks) {
      const bool looks_closely = looks < kMostCloseLooks;
      disturbed_.clear();
      Patch patch = applied(wanted);
      Statements culprits = culprits_in(patch, unpatched_, patch.judgements, looks_closely);
      if (culprits.empty() && with_target_only) add_target_only(patch, wanted);
      if (culprits.empty() && !patch.files.empty()) {
        if (!on_target) on_target = judges_.on_target({});
        culprits = culprits_in(patch, *on_target, judges_.on_target(patch.files), looks_closely);
      }
      if (culprits.empty()) {
        patch.withheld = std::move(withheld);
        return patch;
      }
      withheld.insert(culprits.begin(), culprits.end());
      std::erase_if(wanted, [&](StatementIndex index) { return culprits.contains(index); });
    }
  }

 private:
  /// With the rewrites that are safe on both releases.
  Patch applied(const Statements& wanted) {
    Patch patch{.judgements = unpatched_};
    for (int round = 1;; ++round) {
      hold_back_readers(patch.judgements);
      Statements open = wanted;
      std::erase_if(open, [&](StatementIndex index) {
        return !has_all_statements(patch.judgements, index.first) ||
               patch_fix(at(patch.judgements, index), false) == nullptr;
      });
      if (open.empty() || round > kMostPatchRounds) return patch;
      if (round < kMostPatchRounds) open = ready(patch, open);
      FileEdits edits;
      for (const StatementIndex& index : open)
        edits.add(patch_fix(at(patch.judgements, index), false)->edits);
      edits.apply(patch.files);
      patch.rewritten.insert(open.begin(), open.end());
      ScriptJudgements next = judges_.upgrade(patch.files);
      next.resize(unpatched_.size());
      note_disturbed(patch.judgements, next, open);
      patch.judgements = std::move(next);
      if (!disturbed_.empty()) return patch;
    }
  }

  /// Statements can share text, as in a sourced file. An edit is verified only for its own.
  void note_disturbed(const ScriptJudgements& before, const ScriptJudgements& after,
                      const Statements& edited) {
    for (std::size_t script = 0; script < before.size(); ++script) {
      for (std::size_t i = 0; i < std::min(before[script].size(), after[script].size()); ++i) {
        const Excerpt& text = *before[script][i].statement;
        const Fix* fix =
            edited.contains({script, i}) ? patch_fix(before[script][i], false) : nullptr;
        // A host's quoting may lay the new text out in another way.
        if (fix != nullptr && text.embedding) continue;
        if (after[script][i].statement->sql != (fix != nullptr ? fix->sql : text.sql))
          disturbed_.emplace(script, i);
      }
    }
  }

  /// They come last, since the releases cannot be compared afterwards.
  static void add_target_only(Patch& patch, const Statements& wanted) {
    FileEdits edits;
    for (const StatementIndex& index : wanted) {
      Judgement& judgement = patch.judgements[index.first][index.second];
      const Fix* fix = patch_fix(judgement, true);
      if (fix == nullptr) continue;
      edits.add(fix->edits);
      patch.rewritten.insert(index);
      take_as_mended(judgement, *fix);
    }
    edits.apply(patch.files);
  }

  bool has_all_statements(const ScriptJudgements& judgements, std::size_t script) const {
    return script < judgements.size() && judgements[script].size() == unpatched_[script].size();
  }

  /// Leaves for later those that read a column whose type is being mended: they may need nothing.
  static Statements ready(const Patch& patch, const Statements& open) {
    std::map<std::string, StatementIndex> retyped;
    for (const StatementIndex& index : open) {
      const Judgement& judgement = at(patch.judgements, index);
      if (!has_finding(judgement, &kColumnType)) continue;
      for (const std::string& table : judgement.tables.written) retyped.emplace(table, index);
    }
    Statements now = open;
    std::erase_if(now, [&](StatementIndex index) {
      return any_of(at(patch.judgements, index).tables.read, [&](const std::string& table) {
        return retyped.contains(table) && retyped.at(table) != index;
      });
    });
    return now.empty() ? open : now;
  }

  /// The rewritten statements that are most likely to have harmed another, or themselves.
  Statements culprits_in(const Patch& patch, const ScriptJudgements& without,
                         const ScriptJudgements& with, bool looks_closely) const {
    Statements culprits;
    const auto blame = [&](FunctionRef<bool(StatementIndex)> is_suspect) {
      const auto suspects = filtered(patch.rewritten, is_suspect);
      culprits.insert(suspects.begin(), suspects.end());
      return !suspects.empty();
    };
    for (std::size_t script = 0; script < unpatched_.size() && !patch.files.empty(); ++script) {
      // One release alone may cut a block into other parts than two do.
      if (!has_all_statements(without, script)) continue;
      for (std::size_t i = 0; i < unpatched_[script].size(); ++i) {
        const Judgement& before = unpatched_[script][i];
        const bool is_matched = has_all_statements(with, script);
        const auto is_harmed = [&](const Judgement& old, const Judgement& now) {
          return fares_worse(old, now) || disturbed_.contains({script, i}) ||
                 (!patch.rewritten.contains({script, i}) &&
                  old.statement->sql != now.statement->sql);
        };
        if (is_matched && !is_harmed(without[script][i], with[script][i])) continue;
        const auto is_itself = [&](StatementIndex index) {
          return at(unpatched_, index).statement->place == before.statement->place;
        };
        const auto feeds_it = [&](StatementIndex index) {
          return before.tables.reads_from(at(unpatched_, index).tables);
        };
        if (is_matched && looks_closely && (blame(is_itself) || blame(feeds_it))) continue;
        if (!blame([&](StatementIndex index) { return index.first == script || feeds_it(index); }))
          return patch.rewritten;
        break;
      }
    }
    return culprits;
  }

  const ScriptJudgements& unpatched_;
  const PatchJudges& judges_;
  /// Their text changed in a way that was not tried for them.
  Statements disturbed_;
};

}  // namespace

Patch verified_patch(const ScriptJudgements& unpatched, const std::set<StatementIndex>& wanted,
                     bool with_target_only, const PatchJudges& judges) {
  return Patcher(unpatched, judges).run(wanted, with_target_only);
}

}  // namespace sqlexplain
