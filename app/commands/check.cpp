#include <utility>

#include "app/commands/commands.hpp"
#include "app/gate.hpp"
#include "app/inputs.hpp"
#include "app/progress.hpp"
#include "app/startup.hpp"
#include "base/text.hpp"
#include "check/suppression.hpp"
#include "project/workers.hpp"
#include "report/check_report.hpp"
#include "report/rule_log.hpp"
#include "report/upgrade_report.hpp"
#include "session/blocks.hpp"
#include "source/files.hpp"

namespace sqlexplain {
namespace {

using Judgements = std::vector<Judgement>;

/// `upgraded` is null for a check on one release.
Judgements judge_script(const Script& script, const Repository& repository,
                        const Repository* upgraded, const Request& request) {
  Session session = repository.session_for(script);
  Session newer = upgraded != nullptr ? upgraded->session_for(script) : Session();
  session.open_world = newer.open_world = true;
  const auto judge_alone = [&](const WrittenStatement& statement, const Session& before) {
    const auto log = rule_log(request.log_level, session.configuration.dialect());
    return judge(*session.run(statement, {.listener = log.get()}), before);
  };
  const auto judge_part = [&](const WrittenStatement& statement) {
    const Session before = session;
    Judgement judgement = upgraded != nullptr ? judge_upgrade(statement, session, newer)
                                              : judge_alone(statement, before);
    note_conflicts(judgement.findings, statement, before, repository);
    append(judgement.findings, findings_in_context(statement, repository));
    if (judgement.findings.empty()) return judgement;
    const std::vector<std::string> codes = suppressed_codes(statement);
    std::erase_if(judgement.findings,
                  [&](const Finding& finding) { return contains(codes, finding.code()); });
    return judgement;
  };
  std::vector<Session*> sessions{&session};
  if (upgraded != nullptr) sessions.push_back(&newer);
  Judgements judgements;
  for (const WrittenStatement& statement : script.statements) {
    for (Session* each : sessions) each->apply(statement.effects);
    for_each_part(statement, sessions,
                  [&](const WrittenStatement& part) { judgements.push_back(judge_part(part)); });
  }
  return judgements;
}

/// A statement of a sourced file comes up once for each script, and counts again only where it
/// fares otherwise.
class Repeats {
 public:
  bool has(const Judgement& judgement) {
    const Location& place = judgement.statement->place;
    const auto messages =
        mapped(judgement.findings, [](const Finding& each) { return each.message; });
    return !seen_.emplace(place.document.get(), place.begin, judgement.verdict, messages).second;
  }

 private:
  std::set<std::tuple<const Document*, std::uint32_t, Verdict, std::vector<std::string>>> seen_;
};

/// Judges the scripts on all cores, and reports them in order.
ExitCode report_scripts(const std::vector<Script>& scripts,
                        FunctionRef<Judgements(const Script&)> judge_one, Gate& gate,
                        Coverage& coverage, CheckReport& report, Output& out) {
  ExitCode code = ExitCode::Clean;
  std::vector<Judgements> results(scripts.size());
  Progress progress(scripts.size());
  Repeats repeats;
  const auto report_one = [&](std::size_t i) {
    for (Judgement& judgement : std::exchange(results[i], {})) {
      if (judgement.statement->place.document != scripts[i].document && repeats.has(judgement))
        continue;
      code = worse(code, gate.pass(judgement));
      coverage.add(judgement);
      report.add(judgement);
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
  report.finish(coverage);
  out.flush();
  return code;
}

void require_valid_options(const Request& request) {
  require_format(request, {"text", "json", "sarif", "github"});
  if (request.from_release.empty() != request.to_release.empty())
    throw UsageError("--from and --to go together");
  if (request.update_baseline && request.baseline.empty())
    throw UsageError("--update-baseline needs --baseline FILE");
  if (!request.print_patch) return;
  if (request.from_release.empty()) throw UsageError("--diff needs --from and --to");
  if (request.format != "text") throw UsageError("--diff prints a patch, so it takes no --format");
}

std::unique_ptr<CheckReport> report_for(const Request& request, const std::vector<Script>& scripts,
                                        Output& out) {
  if (request.print_patch) return patch_report(out);
  if (request.format == "json") return json_check_report(out);
  if (request.format == "sarif") return sarif_report(out, request.version);
  if (request.format == "github") return github_report(out);
  if (request.from_release.empty()) {
    std::set<Release> releases;
    for (const Script& script : scripts)
      releases.insert(script.settings.release.value_or(release_named(request.release)));
    if (releases.empty()) releases.insert(release_named(request.release));
    return text_check_report(out, "Spark " + listed(mapped(releases, [](Release each) {
                                    return std::string(release_name(each));
                                  })));
  }
  return upgrade_text_report(out, release_named(request.from_release),
                             release_named(request.to_release));
}

}  // namespace

ExitCode check(const Request& request, Output& out) {
  require_valid_options(request);
  const bool is_upgrade = !request.from_release.empty();
  const Session startup =
      startup_session(request, release_named(is_upgrade ? request.from_release : request.release));
  Inputs inputs(request);
  const std::vector<std::string> files = inputs.file_names();
  Gate gate(request, inputs.searched, files);
  const Repository repository = inputs.repository(startup);
  std::optional<Repository> upgraded;
  if (is_upgrade) {
    upgraded.emplace(startup_session(request, release_named(request.to_release)), inputs.schemas,
                     inputs.scripts);
    upgraded->add_missing_tables(repository);
  }
  const auto judge_one = [&](const Script& script) {
    return judge_script(script, repository, upgraded ? &*upgraded : nullptr, request);
  };
  Coverage coverage{.files = files.size(), .passed_over = inputs.passed_over};
  ExitCode code = report_scripts(inputs.scripts, judge_one, gate, coverage,
                                 *report_for(request, inputs.scripts, out), out);
  if (request.format != "text" || request.print_patch) inputs.report_passed_over();
  code = worse(code, inputs.require_statements());
  gate.finish(inputs.all_read());
  return worse(worse(inputs.code, code), gate.pass(coverage));
}

}  // namespace sqlexplain
