#pragma once

#include <map>
#include <set>

#include "check/judgement.hpp"

namespace sqlexplain {

/// For each script, those of its statements.
using ScriptJudgements = std::vector<std::vector<Judgement>>;
/// The position of a script, and of a statement in it.
using StatementIndex = std::pair<std::size_t, std::size_t>;

/// Rewrites that were checked together, in the scripts that they stand in.
struct Patch {
  struct File {
    DocumentRef original;
    std::string text;
  };
  /// By name.
  using Files = std::map<std::string, File>;

  Files files;
  std::set<StatementIndex> rewritten;
  /// Their rewrites were safe alone, but another statement fared worse with them.
  std::set<StatementIndex> withheld;
  /// What a check says after the patch.
  ScriptJudgements judgements;
};

/// Checks all scripts with the new texts.
struct PatchJudges {
  FunctionRef<ScriptJudgements(const Patch::Files&)> upgrade;
  FunctionRef<ScriptJudgements(const Patch::Files&)> on_target;
};

/// The safe rewrites of the `wanted` statements, less those with which any statement fares worse,
/// in the upgrade or on the newer release alone.
Patch verified_patch(const ScriptJudgements& unpatched, const std::set<StatementIndex>& wanted,
                     bool with_target_only, const PatchJudges& judges);

}  // namespace sqlexplain
