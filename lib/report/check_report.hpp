#pragma once

#include <memory>

#include "check/coverage.hpp"
#include "report/output.hpp"

namespace sqlexplain {

/// One output format of `check`.
class CheckReport {
 public:
  virtual ~CheckReport() = default;

  /// Gets the statements in the order of the input.
  virtual void add(const Judgement& judgement) = 0;
  virtual void finish(const Coverage& /*coverage*/) {}
};

/// Such as "passed over 2 files and 1 cell that may hold SQL", with the first places.
std::string passed_over_text(const std::vector<PassedOver>& passed_over);

/// Diagnostics, and then a summary that opens with `subject`, such as "Spark 3.2".
std::unique_ptr<CheckReport> text_check_report(Output& out, std::string subject);
std::unique_ptr<CheckReport> json_check_report(Output& out);
/// One page, with `subject` in its title.
std::unique_ptr<CheckReport> html_check_report(Output& out, std::string subject);
/// SARIF 2.1.0.
std::unique_ptr<CheckReport> sarif_report(Output& out, std::string_view tool_version);
/// Workflow commands, which GitHub Actions shows as annotations.
std::unique_ptr<CheckReport> github_report(Output& out);

}  // namespace sqlexplain
