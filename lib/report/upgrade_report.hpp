#pragma once

#include "report/check_report.hpp"

namespace sqlexplain {

/// Silent changes, then what breaks, then the other findings by kind, and the summary.
std::unique_ptr<CheckReport> upgrade_text_report(Output& out, std::string subject);

}  // namespace sqlexplain
