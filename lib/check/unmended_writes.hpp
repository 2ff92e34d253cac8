#pragma once

#include <map>

#include "check/judgement.hpp"

namespace sqlexplain {

/// The rewrite of a statement that goes into a patch, or null.
const Fix* patch_fix(const Judgement& judgement, bool with_target_only);

/// The tables that get other values after the upgrade, even with a patch. A statement that looks
/// for such a value must go on spelling it as the write does.
class UnmendedWrites {
 public:
  void note(const Judgement& writer);
  /// Keeps the rewrites out of patches that would part the statement from a write that feeds it.
  void hold_back(Judgement& reader) const;

 private:
  /// The write that keeps a finding's rewrite out of patches, or null.
  const Location* write_behind(const Finding& finding, const std::string& table,
                               const Location& reader) const;

  /// For each table, the statements that write it, with their text after a patch.
  std::map<std::string, std::vector<std::pair<Location, std::string>>> texts_;
  /// For each table, the first statement that leaves a change of each kind in it.
  std::map<std::string, std::map<const FindingKind*, Location>> changes_;
};

}  // namespace sqlexplain
