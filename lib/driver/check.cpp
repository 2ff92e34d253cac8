#include <utility>

#include "base/text.hpp"
#include "driver/inputs.hpp"
#include "driver/progress.hpp"
#include "driver/startup.hpp"
#include "driver/tasks.hpp"
#include "explain/input/files.hpp"
#include "explain/workers.hpp"
#include "report/check_report.hpp"
#include "report/rule_log.hpp"

namespace sqlexplain {
namespace {

using Judgements = std::vector<Judgement>;

Judgements judge_script(const Script& script, const Repository& repository,
                        const Request& request) {
  Session session = repository.session_for(script);
  session.open_world = true;
  return mapped(script.statements(), [&](const Location& statement) {
    const auto log = rule_log(request.log_level, session.configuration.dialect());
    Judgement judgement = judge(*session.run(script, statement, {.listener = log.get()}), session);
    append(judgement.findings, repository.conflicts_at(statement));
    return judgement;
  });
}

ExitCode exit_code_of(const Judgement& judgement) {
  if (any_of(judgement.findings,
             [](const Finding& finding) { return finding.severity != Severity::Note; }))
    return ExitCode::Found;
  return judgement.verdict == Verdict::NotAnalyzed ? ExitCode::Incomplete : ExitCode::Clean;
}

/// Judges the scripts on all cores, and reports them in order.
ExitCode report_scripts(const std::vector<Script>& scripts,
                        FunctionRef<Judgements(const Script&)> judge_one, CheckReport& report,
                        Output& out) {
  ExitCode code = ExitCode::Clean;
  std::vector<Judgements> results(scripts.size());
  Progress progress(scripts.size());
  const auto report_one = [&](std::size_t i) {
    for (const Judgement& judgement : std::exchange(results[i], {})) {
      report.add(judgement);
      code = worse(code, exit_code_of(judgement));
    }
    if (out.width != 0 && !out.buffer.empty()) {
      progress.hide();
      out.flush();
    }
    out.stream();
    progress.advance();
  };
  run_in_parallel(
      scripts.size(), [&](std::size_t i) { results[i] = judge_one(scripts[i]); }, report_one);
  progress.hide();
  report.finish(scripts.size());
  return code;
}

}  // namespace

ExitCode check(const Request& request, Output& out) {
  require_format(request, {"text", "json"});
  if (request.paths.empty())
    throw UsageError("check needs files or folders, or - for standard input");
  const Release release = release_named(request.release);
  const Session startup = startup_session(request, release);
  Inputs inputs(request);
  const Repository repository = inputs.repository(startup);
  const auto report = request.format == "json"
                          ? json_check_report(out)
                          : text_check_report(out, cat({"Spark ", release_name(release)}));
  const auto judge_one = [&](const Script& script) {
    return judge_script(script, repository, request);
  };
  return worse(inputs.code, report_scripts(inputs.scripts, judge_one, *report, out));
}

}  // namespace sqlexplain
