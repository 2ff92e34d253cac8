#include "app/gate.hpp"

#include <cmath>

#include "base/text.hpp"
#include "check/kinds.hpp"
#include "source/files.hpp"

namespace sqlexplain {

bool fails_the_run(const Finding& finding, const Request& request) {
  const std::string& level = request.fail_on;
  if (level == "never") return false;
  if (level == "breaks") {
    const Impact impact = impact_of(finding);
    return (impact == Impact::Breaks || impact == Impact::Error) &&
           finding.severity == Severity::Error;
  }
  const Severity least = level == "note"                          ? Severity::Note
                         : level == "error" || level == "changes" ? Severity::Error
                                                                  : Severity::Warning;
  return finding.severity >= least;
}

Gate::Gate(const Request& request, const std::vector<std::string>& paths,
           std::vector<std::string> files)
    : request_(request), files_(std::move(files)) {
  if (request.baseline.empty()) return;
  baseline_.emplace(request.baseline, request.update_baseline);
  if (request.update_baseline) baseline_->forget(files_, paths);
}

ExitCode Gate::pass(Judgement& judgement) {
  if (baseline_) {
    known_ += std::erase_if(judgement.findings, [&](const Finding& finding) {
      if (request_.update_baseline) baseline_->add(finding);
      return request_.update_baseline || baseline_->consume(finding);
    });
  }
  const auto fails = [&](const Finding& finding) { return fails_the_run(finding, request_); };
  return any_of(judgement.findings, fails) ? ExitCode::Found : ExitCode::Clean;
}

ExitCode Gate::pass(const Coverage& coverage) const {
  const bool has_nothing = coverage.statements == 0 && coverage.passed_over.empty();
  if (has_nothing && request_.skip_other_files) return ExitCode::Clean;
  if (!request_.least_analyzed)
    return coverage.is_complete() || request_.fail_on == "never" ? ExitCode::Clean
                                                                 : ExitCode::Incomplete;
  const double percent = coverage.percent_analyzed();
  if (percent >= *request_.least_analyzed) return ExitCode::Clean;
  complain(formatted("{}% was analyzed, which is less than --min-analyzed {}",
                     std::floor(percent * 10) / 10, *request_.least_analyzed));
  return ExitCode::Found;
}

void Gate::finish(bool all_read) const {
  if (!baseline_) return;
  if (request_.update_baseline) {
    // A mistyped path must not cost the findings of the files that were meant.
    if (!all_read)
      throw UsageError(formatted("{} stays, since not all was read", request_.baseline));
    baseline_->write();
    return complain(formatted("wrote {} to {}", counted(known_, "finding"), request_.baseline));
  }
  if (request_.format != "text") return;
  const std::size_t unused = baseline_->unused(files_);
  complain(formatted(
      "left out {} of {}{}", counted(known_, "finding"), request_.baseline,
      unused == 0 ? "" : formatted("; {} in it did not come up", counted(unused, "place"))));
}

}  // namespace sqlexplain
