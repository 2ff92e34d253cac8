#pragma once

#include <string>
#include <vector>

namespace sqlexplain {

/// One value of `sqlexplain.toml`, as the command line would give it.
struct ProjectValue {
  /// A long option without its dashes, or "paths".
  std::string option;
  /// A path has been made relative to the working directory.
  std::string value;
  /// Such as "sqlexplain.toml:3".
  std::string place;
};

/// Reads the `sqlexplain.toml` of the working directory, or of the nearest one above that has one.
/// Throws a `UsageError` if that is not TOML.
std::vector<ProjectValue> project_values();

}  // namespace sqlexplain
