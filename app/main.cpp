#include <CLI/CLI.hpp>

#include "app/help.hpp"
#include "app/overrides.hpp"
#include "app/project_file.hpp"
#include "app/request.hpp"
#include "base/list.hpp"
#include "base/text.hpp"
#include "source/files.hpp"

namespace sqlexplain {
namespace {

/// In the order of `Task`.
constexpr std::string_view kTaskNames[] = {"",      "check",     "dump",    "schema",
                                           "rules", "functions", "settings"};

/// A repeatable option that takes one value each time, so that it leaves the paths alone.
CLI::Option* add_list(CLI::App& app, const std::string& names, std::vector<std::string>& values,
                      const std::string& placeholder, const std::string& description) {
  return app.add_option(names, values, description)
      ->allow_extra_args(false)
      ->option_text(placeholder);
}

void add_setting_flag(CLI::App& app, const std::string& name, const std::string& assignment,
                      Request& request) {
  app.add_flag_callback(
      name, [&request, assignment] { request.settings.push_back(assignment); },
      "Short for --conf " + assignment);
}

void add_input_options(CLI::App& app, Request& request) {
  app.add_option("--spark", request.release,
                 "2.4, 3.0 to 3.5, or 4.0 to 4.3 (default 3.2); A,B explains where two part")
      ->option_text("RELEASE");
  app.add_option("--platform", request.platform,
                 "databricks reads its own syntax, and makes Delta tables; a notebook implies it")
      ->check(CLI::IsMember({"apache", "databricks"}))
      ->option_text("apache|databricks");
  add_list(app, "--conf,--hiveconf", request.settings, "KEY=VALUE",
           "A Spark setting, as in spark-sql");
  add_setting_flag(app, "--ansi", "spark.sql.ansi.enabled=true", request);
  add_setting_flag(app, "--no-ansi", "spark.sql.ansi.enabled=false", request);
  add_setting_flag(app, "--legacy-interval", "spark.sql.legacy.interval.enabled=true", request);
  add_list(app, "--schema", request.schema_paths, "PATH",
           "Table definitions: DDL, DESCRIBE or printSchema output, a catalog export, or a folder");
  add_list(app, "--function", request.functions, "SIGNATURE",
           "A user-defined function: 'mask(string, int) returns string'");
  app.add_flag("--no-assume", request.definitions_are_complete,
               "The definitions are complete: a missing table or function is an error");
  add_list(app, "-d,--define,--hivevar", request.variables, "NAME=VALUE",
           "A variable, as in spark-sql");
  add_list(app, "-i,--init", request.init_files, "FILE",
           "Runs before each script, as in spark-sql");
  add_list(app, "--exclude", request.excluded, "GLOB",
           "Files and folders that a folder leaves out");
  app.add_flag("--skip-other-files", request.skip_other_files,
               "Sort out named files like those of a folder, as a Git hook needs");
  app.add_option("--encoding", request.encoding,
                 "Of input files without a byte order mark (default UTF-8)")
      ->option_text("NAME");
}

void add_output_options(CLI::App& app, Request& request) {
  const auto choose_steps = [&request](const std::string& word) {
    request.steps.is_chosen = true;
    request.steps.detail = word == "all"     ? StepDetail::All
                           : word == "casts" ? StepDetail::Casts
                                             : StepDetail::None;
  };
  app.add_option_function<std::string>(
         "--steps", choose_steps,
         "Which rule steps to show, unfolded (none in dumps and comparisons)")
      ->check(CLI::IsMember({"all", "casts", "none"}))
      ->option_text("all|casts|none");
  app.add_option("--rule", request.steps.rule, "Only the steps of this rule or coercion")
      ->option_text("NAME");
  app.add_flag("--optimize", request.optimize, "Go on through the optimizer");
  app.add_flag("--physical", request.physical, "Go on to the plan that EXPLAIN prints (from 3.1)");
  app.add_option("--table-size", request.table_sizes,
                 "The size of tables' files, such as 'dim_*=2MB'; others are large")
      ->allow_extra_args(false)
      ->option_text("PATTERN=SIZE");
  app.add_option_function<std::string>(
         "--at", [&request](const std::string& place) { request.at = place; },
         "Only the history of the expression there")
      ->option_text("LINE[:COLUMN]");
  app.add_option("--format", request.format,
                 "Of the output (default text); check adds sarif and github")
      ->option_text("text|json|html");
  app.add_option("--log-level", request.log_level,
                 "On standard error: debug logs every rule, trace every coercion too")
      ->check(CLI::IsMember({"off", "error", "warn", "info", "debug", "trace"}))
      ->option_text("LEVEL");
}

CLI::App& add_task(CLI::App& app, Task task, const std::string& description, Request& request) {
  CLI::App& command =
      *app.add_subcommand(std::string(kTaskNames[static_cast<std::size_t>(task)]), description);
  command.preparse_callback([&request, task](std::size_t) { request.task = task; });
  return *command.footer(std::string(help_footer(task)));
}

/// They add to those of `-f`, which a subcommand takes too.
void add_paths(CLI::App& command, const std::string& description, Request& request) {
  const auto add = [&request](const std::vector<std::string>& paths) {
    append(request.paths, paths);
  };
  command.add_option_function<std::vector<std::string>>("PATH", add, description)->type_name("");
}

void add_check_options(CLI::App& check, Request& request) {
  check.add_option("--from", request.from_release, "Compare this release with that of --to")
      ->option_text("RELEASE");
  check.add_option("--to", request.to_release, "The release to upgrade to")->option_text("RELEASE");
  check.add_flag("--diff", request.print_patch,
                 "Print the rewrites that are safe on both releases as a patch");
  check.add_flag("--fix", request.apply_patch,
                 "Write those rewrites into the files, and report what remains");
  check.add_flag("--target-only", request.with_target_only,
                 "With --diff or --fix, also take the rewrites that need the newer release");
  check
      .add_option("--fail-on", request.fail_on,
                  "The least that gives exit code 1: breaks, changes or error, may-fail or warning "
                  "(default), note, never")
      ->check(CLI::IsMember({"breaks", "changes", "error", "may-fail", "warning", "note", "never"}))
      ->option_text("LEVEL");
  check
      .add_option("--min-analyzed", request.least_analyzed,
                  "Gaps pass if this share is analyzed, and else give exit code 1")
      ->transform(
          [](std::string text) { return text.ends_with('%') ? text.erase(text.size() - 1) : text; })
      ->check(CLI::Range(0.0, 100.0))
      ->option_text("PERCENT");
  check.add_option("--baseline", request.baseline, "Leave out the findings that this file lists")
      ->option_text("FILE");
  check.add_flag("--update-baseline", request.update_baseline,
                 "Replace the baseline's entries for these files");
}

/// Options and subcommands each take a twentieth of a first answer to set up, so that waits until
/// something may name one.
void add_options(CLI::App& app, Request& request) {
  if (app.get_option_no_throw("--file") != nullptr) return;
  add_list(app, "-f,--file", request.paths, "PATH", "A script to explain, or a folder of them");
  add_input_options(app, request);
  add_output_options(app, request);
}

void add_tasks(CLI::App& app, Request& request) {
  if (!app.get_subcommands({}).empty()) return;
  add_options(app, request);
  CLI::App& check =
      add_task(app, Task::Check, "Report errors and hazards in files and folders", request);
  add_paths(check, "Files, folders, or - for standard input. Default: this folder", request);
  add_check_options(check, request);

  CLI::App& dump = add_task(app, Task::Dump,
                            "Write stable plan dumps, or compare with the stored ones", request);
  add_paths(dump, "Files and folders", request);
  dump.add_option("--out", request.dump_folder, "The folder of the dumps")->option_text("DIR");
  dump.add_flag("--check", request.compare_dumps, "Write nothing, and print what differs");

  CLI::App& schema =
      add_task(app, Task::Schema,
               "Print the tables and functions that had to be assumed, for --schema", request);
  add_paths(schema, "Files and folders. Default: this folder", request);

  const auto add_lookup = [&](Task task, const std::string& description) {
    add_task(app, task, description, request).add_option("NAME", request.name)->type_name("");
  };
  add_lookup(Task::Rules,
             "List a release's rules, or explain a rule, a finding's code or an error class");
  add_lookup(Task::Functions, "List a release's functions, or describe one");
  add_lookup(Task::Settings, "List the settings that are modelled");
}

/// Null if only a subcommand that is not in use has the option.
CLI::Option* option_in_use(CLI::App& app, const ProjectValue& entry) {
  const std::string name = "--" + entry.option;
  if (CLI::Option* option = app.get_option_no_throw(name)) return option;
  bool known = false;
  for (CLI::App* command : app.get_subcommands({})) {
    CLI::Option* option = command->get_option_no_throw(name);
    if (option != nullptr && command->parsed()) return option;
    known = known || option != nullptr;
  }
  if (!known) throw UsageError(entry.place + ": there is no option named " + entry.option);
  return nullptr;
}

void set_unless_given(CLI::App& app, const ProjectValue& entry) {
  CLI::Option* option = option_in_use(app, entry);
  try {
    if (option != nullptr && option->empty()) option->add_result(entry.value)->run_callback();
  } catch (const CLI::ParseError& failure) {
    throw UsageError(entry.place + ": " + failure.what());
  }
}

/// The command line adds to the project's lists, and replaces its other values.
void apply_project_file(CLI::App& app, Request& request) {
  const Request given = request;
  request.settings_given = given.settings.size();
  const std::pair<std::string_view, std::vector<std::string> Request::*> lists[] = {
      {"conf", &Request::settings},         {"define", &Request::variables},
      {"schema", &Request::schema_paths},   {"function", &Request::functions},
      {"exclude", &Request::excluded},      {"init", &Request::init_files},
      {"table-size", &Request::table_sizes}};
  const bool needs_paths = given.paths.empty() &&
                           contains(List<Task>{Task::Check, Task::Dump, Task::Schema}, given.task);
  const ProjectFile project = read_project_file();
  if (project.values.empty() && project.overrides.empty()) return;
  add_tasks(app, request);
  for (const auto& [name, list] : lists) (request.*list).clear();
  request.overrides = overrides_in_force(
      project.overrides, given,
      filtered(Names{"spark", "platform", "encoding"},
               [&](std::string_view name) { return app.count(formatted("--{}", name)) > 0; }));
  for (const ProjectValue& entry : project.values) {
    const auto* list = std::find_if(std::begin(lists), std::end(lists),
                                    [&](const auto& row) { return row.first == entry.option; });
    if (entry.option == "out") request.project_dump_folder = entry.value;
    if (list != std::end(lists)) {
      (request.*list->second).push_back(entry.value);
    } else if (entry.option == "paths") {
      request.project_paths.push_back(entry.value);
    } else {
      set_unless_given(app, entry);
    }
  }
  if (needs_paths) request.paths = request.project_paths;
  for (const auto& [name, list] : lists) append(request.*list, given.*list);
}

/// In the reversed order that CLI11 takes. SQL that opens with a comment must not look like an
/// option.
std::vector<std::string> arguments_of(int argc, char** argv) {
  std::vector<std::string> arguments;
  for (int i = argc - 1; i > 0; --i) {
    std::string& argument = arguments.emplace_back(argv[i]);
    const std::size_t end_of_name = argument.find_first_of("= \t\n");
    if (argument.starts_with("--") && end_of_name != std::string::npos &&
        argument[end_of_name] != '=')
      argument.insert(0, " ");
  }
  return arguments;
}

int parse_and_run(int argc, char** argv) {
  Request request{.version = SQLEXPLAIN_VERSION};
  CLI::App app("Shows what Spark's analyzer does to SQL, rule by rule, without Spark.",
               "sqlexplain");
  app.set_version_flag("--version", "sqlexplain " SQLEXPLAIN_VERSION);
  app.fallthrough()->require_subcommand(0, 1)->footer(std::string(help_footer(Task::Explain)));
  app.get_formatter()->column_width(30);
  app.add_option_function<std::string>(
         "SQL", [&](const std::string& sql) { request.sql = sql; },
         "Statements to explain. Default: standard input")
      ->type_name("");
  std::vector<std::string> arguments = arguments_of(argc, argv);
  if (any_of(arguments, [](std::string_view word) { return word.starts_with('-'); }))
    add_options(app, request);
  if (any_of(arguments, [](std::string_view word) {
        return word.starts_with("-h") || word.starts_with("--help") || contains(kTaskNames, word);
      }))
    add_tasks(app, request);
  try {
    app.parse(arguments);
    if (request.sql && request.task != Task::Explain) throw CLI::ExtrasError({*request.sql});
    apply_project_file(app, request);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& failure) {
    complain(std::string(failure.what()) + "; see --help");
    return static_cast<int>(ExitCode::Trouble);
  } catch (const std::runtime_error& failure) {
    complain(failure.what());
    return static_cast<int>(ExitCode::Trouble);
  }
  if (request.task == Task::Dump && app.count("--steps") == 0)
    request.steps.detail = StepDetail::None;
  return static_cast<int>(run(request));
}

}  // namespace
}  // namespace sqlexplain

int main(int argc, char** argv) { return sqlexplain::parse_and_run(argc, argv); }
