#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/project_file.hpp"
#include "report/step_filter.hpp"

namespace sqlexplain {

enum class Task : std::uint8_t { Explain, Check, Dump, Schema, Rules, Functions, Settings };

enum class ExitCode : std::uint8_t {
  Clean = 0,
  /// Spark would reject something, or there are findings or changed dumps.
  Found = 1,
  /// The call is wrong, or a file cannot be read or written.
  Trouble = 2,
  /// Nothing was found, but something was not analyzed or not read, or there was no statement.
  Incomplete = 3,
};

/// The code that tells more: trouble, then findings, then gaps.
ExitCode worse(ExitCode left, ExitCode right);
/// Writes a line to standard error.
void complain(std::string_view message);

/// What the command line and the project file ask for.
struct Request {
  Task task = Task::Explain;
  /// Of the program, for reports that name their tool.
  std::string_view version;
  /// The statements to explain, if they are not in `paths`.
  std::optional<std::string> sql;
  /// Files and folders, or "-" for standard input.
  std::vector<std::string> paths;
  /// The `paths` and `out` of the project file, whether or not they are in use.
  std::vector<std::string> project_paths;
  std::string project_dump_folder;
  std::vector<Override> overrides;
  std::vector<std::string> excluded;
  bool skip_other_files = false;
  std::vector<std::string> init_files;
  /// What to look up with `rules`, `functions` or `settings`.
  std::string name;

  std::string release;
  std::string platform = "apache";
  /// Each is KEY=VALUE. A later one wins.
  std::vector<std::string> settings;
  /// How many of the last of them come from the command line.
  std::size_t settings_given = 0;
  std::vector<std::string> variables;
  std::vector<std::string> schema_paths;
  /// Such as "mask(string, int) returns string".
  std::vector<std::string> functions;
  std::string encoding = "UTF-8";
  /// A missing table or function is then an error, and nothing is assumed.
  bool definitions_are_complete = false;

  std::string format = "text";
  StepFilter steps;
  /// LINE or LINE:COLUMN.
  std::optional<std::string> at;
  bool optimize = false;
  bool physical = false;
  /// Each as PATTERN=SIZE.
  std::vector<std::string> table_sizes;
  std::string log_level = "off";

  /// The releases of an upgrade. Both or neither are given.
  std::string from_release;
  std::string to_release;
  bool print_patch = false;
  bool apply_patch = false;
  /// A patch also takes the rewrites that need the newer release.
  bool with_target_only = false;
  std::string fail_on = "warning";
  /// In percent.
  std::optional<double> least_analyzed;
  std::string baseline;
  bool update_baseline = false;

  std::string dump_folder;
  bool compare_dumps = false;
};

/// Does what is asked, and reports any trouble on standard error.
ExitCode run(const Request& request);

}  // namespace sqlexplain
