#pragma once

#include "driver/request.hpp"
#include "explain/judgement.hpp"
#include "explain/upgrade/baseline.hpp"

namespace sqlexplain {

/// Decides which findings of `check` are reported, and which of those fail the run.
class Gate {
 public:
  /// Throws a `UsageError` if the baseline cannot be read.
  explicit Gate(const Request& request);

  /// Removes the findings that the baseline has, and gives the exit code for the others.
  ExitCode pass(Judgement& judgement);
  /// Writes the baseline if that was asked for, and tells on standard error what it left out.
  void finish() const;

 private:
  bool fails(const Finding& finding) const;

  const Request& request_;
  std::optional<Baseline> baseline_;
  std::size_t known_ = 0;
};

}  // namespace sqlexplain
