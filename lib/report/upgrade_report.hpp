#pragma once

#include "report/check_report.hpp"

namespace sqlexplain {

struct Concern;

/// Silent changes, then what breaks, then the other findings by kind, and the summary.
std::unique_ptr<CheckReport> upgrade_text_report(Output& out, Release from, Release to);

/// The `same-result` rewrites as a patch for `git apply`.
std::unique_ptr<CheckReport> patch_report(Output& out);

/// SARIF 2.1.0.
std::unique_ptr<CheckReport> sarif_report(Output& out, std::string_view tool_version);

/// Workflow commands, which GitHub Actions shows as annotations.
std::unique_ptr<CheckReport> github_report(Output& out);

/// The message of a finding with its notes and fixes, a line each.
std::string finding_text(const Finding& finding);

/// The path of a file from the working directory, with forward slashes.
std::string relative_path(const Document& document);

/// What `rules CODE` prints.
void write_concern(Output& out, const Concern& concern);

}  // namespace sqlexplain
