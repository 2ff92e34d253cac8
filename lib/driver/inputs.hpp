#pragma once

#include "driver/request.hpp"
#include "explain/repository.hpp"

namespace sqlexplain {

/// The scripts and schema files of a request. One that cannot be read is reported on standard error
/// and left out.
struct Inputs {
  explicit Inputs(const Request& request);

  /// The definitions that they share on a release. Reports what is wrong with the schema files.
  Repository repository(Session startup);

  std::vector<Script> scripts;
  std::vector<Script> schemas;
  /// The scripts that could not be read.
  std::vector<std::string> unreadable;
  /// What the trouble so far amounts to.
  ExitCode code = ExitCode::Clean;

 private:
  std::vector<Script> read(const std::vector<std::string>& paths, bool are_schemas,
                           const std::string& encoding);

  std::vector<std::string> reported_;
};

}  // namespace sqlexplain
