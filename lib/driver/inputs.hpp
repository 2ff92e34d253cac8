#pragma once

#include "driver/request.hpp"
#include "explain/repository.hpp"

namespace sqlexplain {

/// The scripts and schema files of a request. A script that cannot be read is reported on standard
/// error and left out.
class Inputs {
 public:
  explicit Inputs(const Request& request);

  /// The definitions that they share on a release. Reports what is wrong with the schema files.
  Repository repository(Session startup);
  bool all_read() const { return code != ExitCode::Trouble; }

  std::vector<Script> scripts;
  std::vector<Script> schemas;
  /// What the trouble so far amounts to.
  ExitCode code = ExitCode::Clean;

 private:
  void read_schemas();
  void read_scripts(const std::vector<std::string>& paths);

  const Request& request_;
};

}  // namespace sqlexplain
