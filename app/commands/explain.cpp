#include <charconv>
#include <filesystem>

#include "app/commands/commands.hpp"
#include "app/gate.hpp"
#include "app/inputs.hpp"
#include "app/lookup.hpp"
#include "app/startup.hpp"
#include "app/two_sides.hpp"
#include "base/text.hpp"
#include "project/script_run.hpp"
#include "project/workers.hpp"
#include "report/explanation.hpp"
#include "report/rule_log.hpp"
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

ExitCode exit_code_of(const SideBySide& both, const Request& request) {
  const Judgement& judgement = both.judgement;
  ExitCode code = judgement.verdict == Verdict::AlreadyBroken ? ExitCode::Found
                  : judgement.obstacle                        ? ExitCode::Incomplete
                                                              : ExitCode::Clean;
  for (const Side& side : both.sides) {
    code = worse(code, exit_code_of(*side.analysis, concatenated(side.findings, judgement.findings),
                                    request));
  }
  return code;
}

Position position_named(std::string_view text) {
  const auto number = [&](std::string_view digits) {
    std::uint32_t value = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, value).ptr != end || value == 0)
      throw UsageError(formatted("--at takes LINE or LINE:COLUMN, each from 1, not '{}'", text));
    return value;
  };
  const std::size_t colon = text.find(':');
  return {number(text.substr(0, colon)), colon == text.npos ? 0 : number(text.substr(colon + 1))};
}

/// Runs scripts, and hands the statements that are asked for to a report.
class Explainer {
 public:
  Explainer(const Request& request, std::optional<Position> at, Explanation& report)
      : request_(request), at_(at), report_(report) {}

  void explain(const Script& script, const Repository& repository) {
    // A statement that `--at` does not ask for gets no analysis.
    const auto analyze = [&](const WrittenStatement& part, Sessions& sessions) -> Explained {
      Session& session = sessions[0];
      if (is_elsewhere(part, script)) {
        session.run(part);
        return {};
      }
      const Session before = session;
      const auto log = rule_log(request_.log_level, session.configuration.dialect());
      AnalysisPtr analysis = session.run(part, options(log.get()));
      if (lacks_expression(*analysis)) return {};
      std::vector<Finding> findings = concatenated(findings_to_explain(*analysis, before),
                                                   findings_in_context(part, repository));
      note_conflicts(findings, part, before, repository);
      return {std::move(analysis), std::move(findings)};
    };
    const auto show = [&](const WrittenStatement& part, Explained& result) {
      if (!result.analysis) return;
      code = worse(code, exit_code_of(*result.analysis, result.findings, request_));
      if (part.is_initial && !result.analysis->error && result.findings.empty()) return;
      has_any = true;
      report_.add(std::move(result));
    };
    const auto end_statement = [&] { report_.end_statement(); };
    const auto draft = [&](Explained& result) {
      if (result.analysis) result.draft = report_.draft(result);
    };
    ScriptRun<Explained>{
        {started(script, repository)}, analyze, show, end_statement, keeps_order(), draft}
        .run(script.statements);
  }

  void compare(const Script& script, const Repository& older, const Repository& newer) {
    using Result = std::optional<Compared>;
    const auto analyze = [&](const WrittenStatement& part, Sessions& sessions) -> Result {
      if (is_elsewhere(part, script)) {
        judge_upgrade(part, sessions[0], sessions[1]);
        return {};
      }
      const auto log = rule_log(request_.log_level, sessions[1].configuration.dialect());
      SideBySide both = side_by_side(part, sessions[0], sessions[1], options(log.get()));
      if (lacks_expression(*both.sides[0].analysis) && lacks_expression(*both.sides[1].analysis))
        return {};
      return Compared{std::move(both)};
    };
    const auto show = [&](const WrittenStatement& part, Result& result) {
      if (!result) return;
      const ExitCode own = exit_code_of(result->both, request_);
      code = worse(code, own);
      if (part.is_initial && own == ExitCode::Clean) return;
      has_any = true;
      report_.add(*result);
    };
    const auto draft = [&](Result& result) {
      if (result) result->draft = report_.draft(*result);
    };
    ScriptRun<Result>{{started(script, older), started(script, newer)},
                      analyze,
                      show,
                      [] {},
                      keeps_order(),
                      draft}
        .run(script.statements);
  }

  ExitCode code = ExitCode::Clean;
  bool has_any = false;
  /// Why a statement at the line of `--at` has no expressions.
  std::string obstacle;

 private:
  /// The log, and the search for the place of `--at`, go on while a statement is analyzed.
  bool keeps_order() const { return at_ || logs_rules(request_.log_level); }

  static Session started(const Script& script, const Repository& repository) {
    Session session = repository.session_for(script);
    session.open_world |= script.shares_application();
    return session;
  }

  AnalysisOptions options(Observer* log) const {
    return {.trace = request_.steps.shows_any() || at_,
            .listener = log,
            .optimize = request_.optimize,
            .physical = request_.physical,
            .follows_explain = true};
  }

  bool is_elsewhere(const WrittenStatement& part, const Script& script) const {
    return at_ && (part.place.document != script.document || !has_line(part.place, at_->line));
  }

  bool lacks_expression(const Analysis& analysis) {
    if (!at_ || has_expression_at(*at_, analysis)) return false;
    if (analysis.parsed == nullptr && analysis.error) obstacle = analysis.error->message;
    return true;
  }

  const Request& request_;
  std::optional<Position> at_;
  Explanation& report_;
};

bool is_one_statement(const std::vector<Script>& scripts, const Session& startup) {
  return scripts.size() == 1 && scripts[0].statements.size() == 1 &&
         !is_block(scripts[0].statements[0], startup);
}

}  // namespace

ExitCode explain(const Request& asked, Output& out) {
  require_format(asked, {"text", "json", "html"});
  if (asked.sql && !asked.paths.empty()) throw UsageError("give SQL or -f, not both");
  if (asked.at && asked.format == "html")
    throw UsageError("--at is for text and JSON; on the page, a click in the SQL does that");
  const auto sides = two_sides_of(asked);
  const Request& request = sides ? sides->front() : asked;
  ExplanationOptions options{.steps = request.steps, .summary_of = rule_summary};
  if (request.at) options.at = position_named(*request.at);
  const Session startup = startup_session(request, release_named(request.release));
  const Session other =
      sides ? startup_session(sides->back(), release_named(request.to_release)) : Session();

  Inputs inputs(request);
  if (request.at && inputs.scripts.size() > 1)
    throw UsageError("--at needs one file; give those that it depends on with --schema");
  const Repository repository = inputs.repository(startup);
  std::optional<Repository> newer;
  options.subject = releases_text(request, inputs.scripts);
  options.is_alone = request.at || is_one_statement(inputs.scripts, sides ? other : startup);
  if (sides) {
    newer.emplace(other, inputs.schemas, inputs.scripts).add_missing_tables(repository);
    const Dialect& first = startup.configuration.dialect();
    const Dialect& second = other.configuration.dialect();
    options.subject = formatted("{} and {}", side_name(first, second), side_name(second, first));
  }

  const auto report = (request.format == "json"   ? json_explanation
                       : request.format == "html" ? html_explanation
                                                  : text_explanation)(out, options);
  Explainer explainer(request, options.at, *report);
  run_on_large_stack([&] {
    for (const Script& script : inputs.scripts) {
      if (newer) {
        explainer.compare(script, repository, *newer);
      } else {
        report->begin_script(startup.with(script.settings).configuration.dialect());
        explainer.explain(script, repository);
      }
    }
  });
  report->finish();
  out.flush();
  if (request.at && !explainer.has_any && inputs.all_read()) {
    throw UsageError(
        explainer.obstacle.empty()
            ? formatted("there is no expression at {}", *request.at)
            : formatted("the statement at {} has no plan: {}", *request.at, explainer.obstacle));
  }
  ExitCode code = worse(inputs.code, explainer.code);
  code = worse(code, inputs.report_passed_over());
  code = worse(code, inputs.require_statements());
  std::error_code ignored;
  if (code == ExitCode::Found && request.sql && std::filesystem::exists(*request.sql, ignored)) {
    complain(formatted("the argument was read as SQL; to read the path, give -f {}", *request.sql));
  }
  return code;
}

}  // namespace sqlexplain
