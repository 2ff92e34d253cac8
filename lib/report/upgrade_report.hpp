#pragma once

#include "report/check_report.hpp"

namespace sqlexplain {

struct Concern;

/// Silent changes, then what breaks, then the other findings by kind, and the summary.
std::unique_ptr<CheckReport> upgrade_text_report(Output& out, Release from, Release to);

/// The `same-result` rewrites as a patch for `git apply`.
std::unique_ptr<CheckReport> patch_report(Output& out);

/// What `rules CODE` prints.
void write_concern(Output& out, const Concern& concern);

}  // namespace sqlexplain
