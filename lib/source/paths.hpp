#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sqlexplain {

inline constexpr std::string_view kProjectFileName = "sqlexplain.toml";

/// Absolute, with links to folders resolved, so that two ways to one file give one path.
std::filesystem::path normal_path(const std::filesystem::path& path);
/// Absolute and without `.` and `..`. Links are not followed.
std::filesystem::path lexical_path(const std::filesystem::path& path);
/// Both are normal paths. A folder holds itself.
bool holds(const std::filesystem::path& folder, const std::filesystem::path& path);
/// Whether a file would lie in one of the folders among these paths, but does not exist.
bool is_gone_from(const std::vector<std::string>& paths, const std::filesystem::path& file);
/// The deepest folder that holds these files and folders, of which there is at least one.
std::filesystem::path common_folder(const std::vector<std::string>& paths);

/// The nearest folder at or above the working directory that has `.git`, or else a project file.
/// Without either it is the working directory.
const std::filesystem::path& repository_root();
/// The folder of a file and those above it, up to the root of the repository that holds it.
std::vector<std::filesystem::path> folders_above(const std::filesystem::path& file);
/// How patches and annotations name a file. A file outside the repository keeps its name.
std::string path_in_repository(const std::string& path);

/// Numbers count by their value, and Flyway's `__` ends a version: V1__a, V1_1__b, V2__c, V10__d.
bool comes_before(std::string_view left, std::string_view right);

/// Whether the last parts of a path match, as in `drafts`, `*_old.sql` and `jobs/**/test_*`.
bool matches_glob(const std::filesystem::path& path, std::string_view glob);

}  // namespace sqlexplain
