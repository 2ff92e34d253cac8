#include <filesystem>

#include "app/commands/commands.hpp"
#include "app/gate.hpp"
#include "app/inputs.hpp"
#include "app/startup.hpp"
#include "base/text.hpp"
#include "check/judgement.hpp"
#include "project/workers.hpp"
#include "report/json_report.hpp"
#include "report/rule_log.hpp"
#include "report/text_report.hpp"
#include "session/blocks.hpp"
#include "source/files.hpp"

namespace sqlexplain {
namespace {

ExitCode exit_code_of(const Analysis& analysis, const std::vector<Finding>& findings,
                      const Request& request) {
  const auto fails = [&](const Finding& finding) { return fails_the_run(finding, request); };
  if (any_of(findings, fails)) return ExitCode::Found;
  return analysis.status == Status::Unsupported || analysis.stopped_early() || analysis.assumptions
             ? ExitCode::Incomplete
             : ExitCode::Clean;
}

ExitCode explain_script(const Script& script, const Repository& repository, bool alone,
                        const Request& request, Output& out) {
  ExitCode code = ExitCode::Clean;
  Session session = repository.session_for(script);
  JsonStream json(out);
  session.open_world |= script.shares_application();
  for (const WrittenStatement& statement : script.statements) {
    session.apply(statement.effects);
    // In JSON, BEGIN … END is one record, with the findings of all its parts.
    AnalysisPtr telling;
    std::vector<Finding> all_findings;
    for_each_part(statement, {&session}, [&](const WrittenStatement& part) {
      const Session before = session;
      const auto log = rule_log(request.log_level, session.configuration.dialect());
      AnalysisPtr analysis = session.run(part, {.trace = request.steps.shows_any(),
                                                .listener = log.get(),
                                                .optimize = request.optimize,
                                                .physical = request.physical,
                                                .follows_explain = true});
      std::vector<Finding> findings = concatenated(findings_to_explain(*analysis, before),
                                                   findings_in_context(part, repository));
      note_conflicts(findings, part, before, repository);
      code = worse(code, exit_code_of(*analysis, findings, request));
      if (part.is_initial && !analysis->error && findings.empty()) return;
      if (request.format == "json") {
        append(all_findings, findings);
        if (!telling || is_more_telling(*analysis, *telling)) telling = std::move(analysis);
      } else {
        if (!alone || &part != &statement) write_statement_heading(out, *analysis);
        write_text(out, *analysis, findings, request.steps);
      }
    });
    if (telling) write_json(json, *telling, all_findings, request.steps);
    out.stream();
  }
  json.finish();
  return code;
}

}  // namespace

ExitCode explain(const Request& request, Output& out) {
  require_format(request, {"text", "json"});
  if (request.sql && !request.paths.empty()) throw UsageError("give SQL or -f, not both");
  const Session startup = startup_session(request, release_named(request.release));
  Inputs inputs(request);
  const Repository repository = inputs.repository(startup);
  const bool alone = inputs.scripts.size() == 1 && inputs.scripts[0].statements.size() == 1;
  ExitCode code = inputs.code;
  run_on_large_stack([&] {
    std::optional<Release> announced;
    for (const Script& script : inputs.scripts) {
      const Dialect dialect = startup.with(script.settings).configuration.dialect();
      if (request.format == "text" && announced != dialect.release())
        write_banner(out << (announced ? "\n" : ""), dialect);
      announced = dialect.release();
      code = worse(code, explain_script(script, repository, alone, request, out));
    }
  });
  out.flush();
  code = worse(code, inputs.report_passed_over());
  code = worse(code, inputs.require_statements());
  std::error_code ignored;
  if (code == ExitCode::Found && request.sql && std::filesystem::exists(*request.sql, ignored)) {
    complain(formatted("the argument was read as SQL; to read the path, give -f {}", *request.sql));
  }
  return code;
}

}  // namespace sqlexplain
