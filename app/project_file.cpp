#include "app/project_file.hpp"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <filesystem>
#include <sstream>

#include "base/text.hpp"
#include "explain/input/files.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFileName = "sqlexplain.toml";
constexpr std::string_view kPathOptions[] = {"paths", "schema", "out", "baseline"};

std::string option_name(const std::string& key) {
  return key == "hivevar" || key == "hiveconf" ? "define" : key;
}

void add_values(const CLI::ConfigItem& item, const fs::path& folder,
                std::vector<ProjectValue>& values) {
  // CLI11 marks the start and the end of a section with these.
  if (item.name == "++" || item.name == "--") return;
  if (!item.parents.empty()) {
    std::string key = item.fullname().substr(item.parents[0].size() + 1);
    std::erase(key, '"');
    values.push_back({option_name(item.parents[0]), cat({key, "=", join(item.inputs, ",")})});
    return;
  }
  for (const std::string& input : item.inputs) {
    if (input.empty()) continue;
    const bool is_path = contains(kPathOptions, item.name);
    values.push_back(
        {option_name(item.name), is_path ? (folder / input).lexically_normal().string() : input});
  }
}

ProjectFile read_project_file(const fs::path& folder) {
  ProjectFile project{(folder / kFileName).lexically_normal().string()};
  std::istringstream text(read_text(project.path, "UTF-8"));
  for (const CLI::ConfigItem& item : CLI::ConfigTOML().from_config(text))
    add_values(item, folder, project.values);
  if (!any_of(project.values, [](const ProjectValue& entry) { return entry.option == "paths"; })) {
    project.values.push_back({"paths", folder.lexically_normal().string()});
  }
  return project;
}

}  // namespace

ProjectFile find_project_file() {
  std::error_code ignored;
  fs::path upwards = ".";
  for (fs::path folder = fs::current_path(ignored);;
       folder = folder.parent_path(), upwards /= "..") {
    if (fs::exists(folder / kFileName, ignored)) return read_project_file(upwards);
    if (folder == folder.parent_path()) return {};
  }
}

}  // namespace sqlexplain
