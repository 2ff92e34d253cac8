#pragma once

#include "app/request.hpp"
#include "check/patch.hpp"
#include "project/repository.hpp"
#include "source/script_reader.hpp"

namespace sqlexplain {

/// The scripts and schema files of a request. A script that cannot be read is reported on standard
/// error and left out.
class Inputs {
 public:
  explicit Inputs(const Request& request);
  /// The same input as it would be after a patch. It reports nothing a second time.
  Inputs(const Inputs& unpatched, const Patch::Files& files);

  /// Replaces the files, each in one step. It writes none unless all can be encoded.
  void store(const Patch::Files& files) const;

  /// The definitions that they share on a release. Reports what is wrong with the schema files.
  Repository repository(Session startup);

  bool all_read() const { return code != ExitCode::Trouble; }
  /// The files whose statements the scripts hold.
  std::vector<std::string> file_names() const;
  /// Says on standard error if there is no statement, and gives the exit code for that.
  ExitCode require_statements() const;
  /// The same for what was passed over.
  ExitCode report_passed_over() const;

  /// The files and folders in which the scripts were looked for.
  std::vector<std::string> searched;
  std::vector<Script> scripts;
  std::vector<Script> schemas;
  std::vector<PassedOver> passed_over;
  /// The programs and notebooks that are no input, since they have no SQL.
  std::vector<std::string> without_sql;
  /// What the trouble so far amounts to.
  ExitCode code = ExitCode::Clean;

 private:
  void remark(std::string_view message) const;
  void settle_scripts();
  void read_unnamed_input();
  void read_schemas();
  void read_scripts(const std::vector<std::string>& paths);

  const Request& request_;
  bool is_repeat_ = false;
  /// It holds the text of sourced files.
  ScriptReader reader_;
};

}  // namespace sqlexplain
