#include <utility>

#include "app/commands/commands.hpp"
#include "app/gate.hpp"
#include "app/inputs.hpp"
#include "app/progress.hpp"
#include "app/startup.hpp"
#include "base/text.hpp"
#include "check/suppression.hpp"
#include "check/unmended_writes.hpp"
#include "project/script_run.hpp"
#include "project/workers.hpp"
#include "report/check_report.hpp"
#include "report/patch_report.hpp"
#include "report/rule_log.hpp"
#include "report/upgrade_report.hpp"
#include "source/files.hpp"

namespace sqlexplain {
namespace {

using Judgements = std::vector<Judgement>;

Release first_release(const Request& request) {
  return release_named(request.from_release.empty() ? request.release : request.from_release);
}

/// `upgraded` is null for a check on one release.
Judgements judge_script(const Script& script, const Repository& repository,
                        const Repository* upgraded, const Request& request) {
  Sessions first{repository.session_for(script)};
  if (upgraded != nullptr) first.push_back(upgraded->session_for(script));
  for (Session& session : first) session.open_world = true;
  const auto judge_part = [&](const WrittenStatement& part, Sessions& sessions) {
    const Session before = sessions[0];
    const auto judge_alone = [&] {
      const auto log = rule_log(request.log_level, before.configuration.dialect());
      return judge(*sessions[0].run(part, {.listener = log.get(), .physical = request.physical}),
                   before);
    };
    Judgement judgement =
        upgraded != nullptr ? judge_upgrade(part, sessions[0], sessions[1]) : judge_alone();
    note_conflicts(judgement.findings, part, before, repository);
    append(judgement.findings, findings_in_context(part, repository));
    return judgement;
  };
  UnmendedWrites writes;
  Judgements judgements;
  const auto keep = [&](const WrittenStatement& part, Judgement& judgement) {
    writes.hold_back(judgement);
    writes.note(judgement);
    if (!judgement.findings.empty()) {
      const std::vector<std::string> codes = suppressed_codes(part);
      std::erase_if(judgement.findings,
                    [&](const Finding& finding) { return contains(codes, finding.code()); });
    }
    judgements.push_back(std::move(judgement));
  };
  ScriptRun<Judgement>{std::move(first), judge_part, keep, [] {}, logs_rules(request.log_level)}
      .run(script.statements);
  return judgements;
}

/// The scripts of a run with the definitions that they share, on one release or on two.
class Checker {
 public:
  Checker(Inputs& inputs, const Request& request)
      : scripts_(inputs.scripts),
        request_(request),
        repository_(inputs.repository(startup_session(request, first_release(request)))) {
    if (request.from_release.empty()) return;
    upgraded_.emplace(startup_session(request, release_named(request.to_release)), inputs.schemas,
                      inputs.scripts);
    upgraded_->add_missing_tables(repository_);
  }

  Judgements judge(std::size_t script) const {
    return judge_script(scripts_[script], repository_, upgraded_ ? &*upgraded_ : nullptr, request_);
  }

  ScriptJudgements judge_all() const {
    ScriptJudgements all(scripts_.size());
    Progress progress(all.size());
    run_in_parallel(
        all.size(), [&](std::size_t i) { all[i] = judge(i); },
        [&](std::size_t) { progress.advance(); });
    progress.hide();
    return all;
  }

 private:
  const std::vector<Script>& scripts_;
  const Request& request_;
  Repository repository_;
  std::optional<Repository> upgraded_;
};

/// `gate` is a copy, since it counts the findings that a baseline lists.
Patch patch_for(const ScriptJudgements& unpatched, const Inputs& inputs, Gate gate,
                const Request& request) {
  std::set<StatementIndex> wanted;
  for (std::size_t script = 0; script < unpatched.size(); ++script) {
    for (std::size_t i = 0; i < unpatched[script].size(); ++i) {
      Judgement judgement = unpatched[script][i];
      gate.pass(judgement);
      const bool is_listed = judgement.findings.size() < unpatched[script][i].findings.size();
      if (!is_listed || patch_fix(judgement, request.with_target_only) != nullptr)
        wanted.emplace(script, i);
    }
  }
  Request target_alone = request;
  target_alone.release = request.to_release;
  target_alone.from_release.clear();
  const auto judged = [&](const Patch::Files& files, const Request& how) {
    Inputs patched(inputs, files);
    return Checker(patched, how).judge_all();
  };
  const auto upgrade = [&](const Patch::Files& files) { return judged(files, request); };
  const auto on_target = [&](const Patch::Files& files) { return judged(files, target_alone); };
  return verified_patch(unpatched, wanted, request.with_target_only, {upgrade, on_target});
}

/// Prints the patch or writes it into the files, and says what it does.
ExitCode deliver(const Patch& patch, const Inputs& inputs, const Request& request, Output& out) {
  if (request.apply_patch) inputs.store(patch.files);
  const auto left_out = request.print_patch ? write_patch(out, patch) : std::vector<std::string>();
  out.flush();
  for (const std::string& line : patch_summary(patch)) complain(line);
  if (left_out.empty()) return ExitCode::Clean;
  complain(formatted("the patch leaves out {}: --diff needs files in UTF-8, and --fix takes any",
                     listed(left_out)));
  return ExitCode::Trouble;
}

/// A patch takes the place of the report.
struct NoReport : CheckReport {
  void add(const Judgement& /*judgement*/) override {}
};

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
                        FunctionRef<Judgements(std::size_t)> judge_one, Gate& gate,
                        Coverage& coverage, CheckReport& report, Output& out) {
  ExitCode code = ExitCode::Clean;
  std::vector<Judgements> results(scripts.size());
  Progress progress(scripts.size());
  Repeats repeats;
  const auto report_one = [&](std::size_t i) {
    for (Judgement& judgement : std::exchange(results[i], {})) {
      if (judgement.statement->place.document->name() != scripts[i].name() &&
          repeats.has(judgement))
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
      scripts.size(), [&](std::size_t i) { results[i] = judge_one(i); }, report_one);
  progress.hide();
  report.finish(coverage);
  out.flush();
  return code;
}

void require_valid_options(const Request& request) {
  require_format(request, {"text", "json", "html", "sarif", "github"});
  if (request.from_release.empty() != request.to_release.empty())
    throw UsageError("--from and --to go together");
  if (request.update_baseline && request.baseline.empty())
    throw UsageError("--update-baseline needs --baseline FILE");
  if (!request.print_patch && !request.apply_patch) {
    if (request.with_target_only) throw UsageError("--target-only needs --diff or --fix");
    return;
  }
  const std::string_view option = request.print_patch ? "--diff" : "--fix";
  if (request.from_release.empty()) throw UsageError(formatted("{} needs --from and --to", option));
  if (request.print_patch && request.apply_patch)
    throw UsageError("--diff prints the patch and --fix applies it, so give one of them");
  if (request.print_patch && request.format != "text")
    throw UsageError("--diff prints a patch, so it takes no --format");
}

/// Such as "Spark 3.2 and 3.5", or "Spark 2.4 to 4.1" for an upgrade.
std::string subject_of(const Request& request, const std::vector<Script>& scripts) {
  if (!request.from_release.empty()) {
    return formatted("Spark {} to {}", release_name(release_named(request.from_release)),
                     release_name(release_named(request.to_release)));
  }
  return releases_text(request, scripts);
}

std::unique_ptr<CheckReport> report_for(const Request& request, const std::vector<Script>& scripts,
                                        Output& out) {
  if (request.print_patch) return std::make_unique<NoReport>();
  if (request.format == "json") return json_check_report(out);
  if (request.format == "html") return html_check_report(out, subject_of(request, scripts));
  if (request.format == "sarif") return sarif_report(out, request.version);
  if (request.format == "github") return github_report(out);
  if (request.from_release.empty()) return text_check_report(out, subject_of(request, scripts));
  return upgrade_text_report(out, subject_of(request, scripts));
}

}  // namespace

ExitCode check(const Request& request, Output& out) {
  require_valid_options(request);
  // A wrong setting is reported before any file is read.
  startup_session(request, first_release(request));
  Inputs inputs(request);
  if (request.apply_patch && contains(inputs.searched, kStandardInput))
    throw UsageError("--fix needs files; for standard input, use --diff");
  const std::vector<std::string> files = inputs.file_names();
  Gate gate(request, inputs.searched, files);
  const Checker checker(inputs, request);
  ExitCode code = ExitCode::Clean;
  std::optional<ScriptJudgements> judged;
  if (request.print_patch || request.apply_patch) {
    judged = checker.judge_all();
    Patch patch = patch_for(*judged, inputs, gate, request);
    code = deliver(patch, inputs, request, out);
    if (request.apply_patch) judged = std::move(patch.judgements);
  }
  const auto judge_one = [&](std::size_t i) {
    return judged ? std::move((*judged)[i]) : checker.judge(i);
  };
  Coverage coverage{.files = files.size(), .passed_over = inputs.passed_over};
  code = worse(code, report_scripts(inputs.scripts, judge_one, gate, coverage,
                                    *report_for(request, inputs.scripts, out), out));
  if (request.format != "text" || request.print_patch) inputs.report_passed_over();
  code = worse(code, inputs.require_statements());
  gate.finish(inputs.all_read());
  return worse(worse(inputs.code, code), gate.pass(coverage));
}

}  // namespace sqlexplain
