#include "check/unmended_writes.hpp"

#include "upgrade/comparison.hpp"

namespace sqlexplain {
namespace {

bool is_patchable(const Fix& fix, bool with_target_only) {
  return !fix.edits.empty() && (with_target_only || !fix.target_only);
}

/// A type or a name is in the catalog, where the analysis of a reader sees it.
bool changes_data(const Finding& finding) {
  return finding.kind->impact == Impact::Changes && finding.assumes.empty() &&
         finding.kind != &kColumnType && finding.kind != &kColumnName;
}

}  // namespace

const Fix* patch_fix(const Judgement& judgement, bool with_target_only) {
  const Fix* best = nullptr;
  for (const Finding& finding : judgement.findings) {
    for (const Fix& fix : finding.fixes) {
      // One that needs the newer release is only offered if it mends more.
      if (is_patchable(fix, with_target_only) &&
          (best == nullptr ||
           (fix.target_only && !best->target_only && judgement.verdict != Verdict::Breaks))) {
        best = &fix;
      }
    }
  }
  return best;
}

void UnmendedWrites::note(const Judgement& writer) {
  const Fix* patch = patch_fix(writer, false);
  for (const std::string& table : writer.tables.written)
    texts_[table].emplace_back(writer.statement->place,
                               patch != nullptr ? patch->sql : writer.statement->sql);
  if (patch != nullptr && patch->remains != Impact::Changes) return;
  for (const Finding& finding : writer.findings) {
    const auto mends = [&](const Fix& fix) { return is_patchable(fix, false); };
    if (!changes_data(finding) || any_of(finding.fixes, mends)) continue;
    for (const std::string& table : writer.tables.written)
      changes_[table].emplace(finding.kind, writer.statement->place);
  }
}

const Location* UnmendedWrites::write_behind(const Finding& finding, const std::string& table,
                                             const Location& reader) const {
  const bool is_constant = finding.kind == &kConstantValue;
  if (const auto changes = changes_.find(table); changes != changes_.end()) {
    for (const auto& [kind, write] : changes->second) {
      if (write != reader && (finding.kind == kind || is_constant)) return &write;
    }
  }
  // A write that spells the same constant changes too, also where nothing was found in it.
  if (const auto texts = texts_.find(table); is_constant && texts != texts_.end()) {
    for (const auto& [write, sql] : texts->second) {
      if (write != reader && sql.find(finding.place.text()) != std::string::npos) return &write;
    }
  }
  return nullptr;
}

void UnmendedWrites::hold_back(Judgement& reader) const {
  for (Finding& finding : reader.findings) {
    if (!any_of(finding.fixes, [](const Fix& fix) { return fix.is_safe(); })) continue;
    for (const std::string& table : reader.tables.read) {
      const Location* write = write_behind(finding, table, reader.statement->place);
      if (write == nullptr) continue;
      finding.notes.push_back(
          formatted("a patch leaves this statement alone, since {} writes other values into {}",
                    write->label(), table));
      // Each rewrite of the statement may hold this finding's edits.
      for (Finding& each : reader.findings) {
        for (Fix& fix : each.fixes) {
          if (fix.is_safe()) fix.doubt();
        }
      }
      return;
    }
  }
}

}  // namespace sqlexplain
