#pragma once

#include "check/finding.hpp"

namespace sqlexplain {

/// Every code that the product can print, sorted.
const std::vector<const FindingKind*>& finding_kinds();
/// Null if there is none.
const FindingKind* find_kind(std::string_view code);

/// That of its kind, but `Breaks` for a failure that the statement makes certain.
inline Impact impact_of(const Finding& finding) {
  return impact_of(*finding.kind, finding.severity == Severity::Error);
}

/// As in verdicts: "changes", "may-fail".
std::string_view impact_name(Impact impact);
Severity severity_of(Impact impact);

}  // namespace sqlexplain
