#pragma once

#include <string>
#include <vector>

namespace sqlexplain {

/// One value of `sqlexplain.toml`, under the name of the option that it stands for.
struct ProjectValue {
  std::string option;
  std::string value;
};

struct ProjectFile {
  /// Empty if there is none.
  std::string path;
  /// Paths have been made relative to the working directory.
  std::vector<ProjectValue> values;
};

/// Reads the `sqlexplain.toml` of the working directory, or of the nearest one above that has one.
ProjectFile find_project_file();

}  // namespace sqlexplain
