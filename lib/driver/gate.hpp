#pragma once

#include "driver/request.hpp"
#include "explain/judgement.hpp"
#include "explain/upgrade/baseline.hpp"

namespace sqlexplain {

/// Whether the finding is at least as grave as `--fail-on` says.
bool fails_the_run(const Finding& finding, const Request& request);

/// Decides which findings of `check` are reported, and which of those fail the run.
class Gate {
 public:
  /// Throws a `UsageError` if the baseline cannot be read.
  explicit Gate(const Request& request);

  /// Removes the findings that the baseline has, and gives the exit code for the others.
  ExitCode pass(Judgement& judgement);
  /// Writes the baseline if that was asked for, and tells on standard error what it left out.
  void finish(bool all_read) const;

 private:
  const Request& request_;
  std::optional<Baseline> baseline_;
  std::size_t known_ = 0;
};

}  // namespace sqlexplain
