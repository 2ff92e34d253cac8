#include "app/commands/commands.hpp"
#include "app/inputs.hpp"
#include "app/progress.hpp"
#include "app/startup.hpp"
#include "base/text.hpp"
#include "check/errors.hpp"
#include "project/workers.hpp"
#include "report/diff.hpp"
#include "report/dump_formats.hpp"
#include "report/dump_layout.hpp"
#include "report/dump_summary.hpp"
#include "report/rule_log.hpp"
#include "source/discovery.hpp"
#include "source/files.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;

/// The folder that a new set of dumps mirrors. Only folders decide it, and never single files.
fs::path usual_origin(const Request& request) {
  std::error_code ignored;
  const auto is_folder = [&](const std::string& path) { return fs::is_directory(path, ignored); };
  const bool is_projects =
      !request.project_dump_folder.empty() &&
      normal_path(request.project_dump_folder) == normal_path(request.dump_folder);
  const bool has_folder = any_of(request.paths, is_folder);
  if (has_folder && !is_projects) return common_folder(request.paths);
  const fs::path home =
      request.project_paths.empty() ? repository_root() : common_folder(request.project_paths);
  if (is_projects) return home;
  for (const fs::path& folder : {home, repository_root()}) {
    if (holds(folder, common_folder(request.paths))) return folder;
  }
  return common_folder(request.paths);
}

struct DumpOutcome {
  /// What to print for the file.
  Output report;
  std::string trouble;
  bool differs = false;
  /// Its embedded SQL is not in the dumps of an earlier release.
  bool is_uncovered = false;
  std::size_t rejected = 0;
  std::size_t not_analyzed = 0;
};

class Dumper {
 public:
  Dumper(const Request& request, const Inputs& inputs, const Repository& repository, Output& out)
      : request_(request),
        repository_(repository),
        out_(out),
        folder_(request.dump_folder),
        layout_(folder_, request.paths,
                mapped(inputs.scripts, [](const Script& script) { return script.name(); }),
                usual_origin(request)) {}

  ExitCode dump_all(const Inputs& inputs) {
    if (!request_.compare_dumps) folder_.remove_drafts();
    std::vector<DumpOutcome> outcomes(inputs.scripts.size(), DumpOutcome{Output(out_.coloured)});
    Progress progress(outcomes.size());
    run_in_parallel(
        outcomes.size(), [&](std::size_t i) { dump_one(inputs.scripts[i], outcomes[i]); },
        [&](std::size_t i) {
          if (outcomes[i].differs || !outcomes[i].trouble.empty()) progress.hide();
          report(std::move(outcomes[i]));
          progress.advance();
        });
    progress.hide();
    // A mistyped path must not cost the dumps of the folder that was meant.
    if (inputs.all_read()) clear_left_overs(inputs.without_sql);
    if (!request_.compare_dumps && differing_ > 0 && (!layout_.is_noted || predates_hosts_))
      folder_.note_origin(layout_.origin);
    write_summary(inputs.scripts.size());
    const ExitCode gaps = inputs.report_passed_over();
    if (request_.compare_dumps)
      return worse(code_, differing_ > 0 ? ExitCode::Found : ExitCode::Clean);
    return worse(code_, rejected_ > 0       ? ExitCode::Found
                        : not_analyzed_ > 0 ? ExitCode::Incomplete
                                            : gaps);
  }

 private:
  std::string content_of(const Script& script, DumpOutcome& outcome) const {
    Session session = repository_.session_for(script);
    session.open_world = true;
    std::vector<DumpEntry> entries;
    for (const WrittenStatement& statement : script.statements) {
      session.apply(statement.effects);
      const auto log = rule_log(request_.log_level, session.configuration.dialect());
      const AnalysisPtr analysis = session.run(statement, {.trace = request_.steps.shows_any(),
                                                           .listener = log.get(),
                                                           .optimize = request_.optimize,
                                                           .physical = request_.physical});
      if (!script.owns(statement)) continue;
      if (analysis->error) ++(obstacle_of(*analysis) ? outcome.not_analyzed : outcome.rejected);
      if (const auto& optimized = analysis->physical ? analysis->physical : analysis->optimization;
          optimized && optimized->error)
        ++(optimized->spark_fails() ? outcome.rejected : outcome.not_analyzed);
      if (auto entry = dump_entry(*analysis, session.catalog, request_.steps))
        entries.push_back(std::move(*entry));
    }
    const Release release = session.configuration.dialect().release();
    return request_.format == "json" ? json_dump(entries, release) : text_dump(entries, release);
  }

  void dump_one(const Script& script, DumpOutcome& outcome) const {
    const std::string name =
        layout_.name_of(script.name())
            .append(request_.format == "json" ? kJsonDumpSuffix : kTextDumpSuffix);
    std::error_code ignored;
    // Many notebooks have no SQL at all.
    const bool is_program =
        !is_script_name(script.name()) && script.is_notebook() &&
        !any_of(script.statements, [&](const auto& each) { return script.owns(each); });
    const bool is_stored = fs::exists(folder_.path_of(name), ignored);
    if (is_program && !is_stored) return;
    update(name, content_of(script, outcome), outcome);
    if (!outcome.differs || !request_.compare_dumps || !predates_hosts_ ||
        !script.shares_application())
      return;
    // It passes if it has what the earlier release read.
    DumpOutcome earlier{Output(false)};
    const Script cells =
        script.is_host ? Script(script.document, Script::Form::Empty) : Script(script.document);
    if (is_stored || !cells.statements.empty()) update(name, content_of(cells, earlier), earlier);
    if (earlier.differs) return;
    outcome = std::move(earlier);
    outcome.is_uncovered = true;
  }

  /// No content means that the dump should not exist.
  void update(const std::string& name, const std::optional<std::string>& content,
              DumpOutcome& outcome) const {
    try {
      const std::optional<std::string> stored = folder_.read(name);
      if (stored && content ? same_dump(*stored, *content) : stored == content) return;
      const std::string path = folder_.path_of(name);
      if (request_.compare_dumps) {
        const std::string shown = path_in_repository(path);
        // Git and patch pass over a line that stands before a file's header.
        const std::string change = physical_change(stored.value_or(""), content.value_or(""));
        if (!change.empty())
          outcome.report.text(formatted("# {}: {}", shown, change), Colour::Bold) << "\n";
        write_unified_diff(outcome.report, stored ? shown : "/dev/null", stored.value_or(""),
                           content ? shown : "/dev/null", content.value_or(""));
      } else {
        content ? folder_.write(name, *content) : folder_.remove(name);
        outcome.report.text(formatted("{}{}", content ? "wrote " : "removed ", path)) << "\n";
      }
      outcome.differs = true;
    } catch (const UsageError& failure) {
      outcome.trouble = failure.what();
    }
  }

  void clear_left_overs(const std::vector<std::string>& without_sql) {
    for (const std::string& name : layout_.left_overs(without_sql)) {
      DumpOutcome outcome{Output(out_.coloured)};
      update(name, std::nullopt, outcome);
      report(std::move(outcome));
    }
  }

  void report(DumpOutcome outcome) {
    out_ << outcome.report.buffer;
    out_.width != 0 ? out_.flush() : out_.stream();
    differing_ += outcome.differs ? 1 : 0;
    uncovered_ += outcome.is_uncovered ? 1 : 0;
    rejected_ += outcome.rejected;
    not_analyzed_ += outcome.not_analyzed;
    if (outcome.trouble.empty()) return;
    complain(outcome.trouble);
    code_ = ExitCode::Trouble;
  }

  /// On standard error, so that the output of `--check` is a patch and nothing else.
  void write_summary(std::size_t file_count) {
    out_.flush();
    std::string summary =
        formatted("{}, {}{}", counted(file_count, "file"), counted(differing_, "dump"),
                  request_.compare_dumps ? " out of date" : " updated");
    if (request_.compare_dumps && differing_ > 0) summary += "; run without --check to update";
    if (uncovered_ > 0) {
      summary += formatted(
          "; the dumps predate the reading of programs, so run without --check to add the SQL in "
          "{}",
          counted(uncovered_, "file"));
    }
    if (rejected_ + not_analyzed_ > 0) {
      summary += formatted("; {} rejected and {} not analyzed, as `sqlexplain check` explains",
                           counted(rejected_, "statement"), not_analyzed_);
    }
    complain(summary);
  }

  const Request& request_;
  const Repository& repository_;
  Output& out_;
  DumpFolder folder_;
  DumpLayout layout_;
  const bool predates_hosts_ = folder_.predates_hosts();
  std::size_t uncovered_ = 0;
  ExitCode code_ = ExitCode::Clean;
  std::size_t differing_ = 0;
  std::size_t rejected_ = 0;
  std::size_t not_analyzed_ = 0;
};

}  // namespace

ExitCode dump(const Request& request, Output& out) {
  require_format(request, {"text", "json"});
  if (request.paths.empty() || contains(request.paths, kStandardInput))
    throw UsageError("dump needs files or folders");
  if (request.dump_folder.empty()) throw UsageError("dump needs --out DIR");
  const Session startup = startup_session(request, release_named(request.release));
  Inputs inputs(request);
  const ExitCode emptiness = inputs.require_statements();
  // A folder without SQL is more likely the wrong one than one that was emptied.
  if (inputs.scripts.empty())
    return worse(worse(inputs.code, emptiness), inputs.report_passed_over());
  const Repository repository = inputs.repository(startup);
  return worse(worse(inputs.code, emptiness),
               Dumper(request, inputs, repository, out).dump_all(inputs));
}

}  // namespace sqlexplain
