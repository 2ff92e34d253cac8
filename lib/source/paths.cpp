#include "source/paths.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <optional>

#include "base/ascii.hpp"
#include "base/text.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> nearest_folder_with(std::string_view name) {
  std::error_code ignored;
  for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
    if (fs::exists(folder / name, ignored)) return folder;
    if (folder == folder.parent_path()) return std::nullopt;
  }
}

/// The text with each number behind its length, so that bytes sort as people expect.
std::string sort_key(std::string_view text) {
  std::string key;
  while (!text.empty()) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    if (digits == 0) {
      key += text.front();
      text.remove_prefix(1);
      continue;
    }
    const std::size_t zeros = std::min(text.find_first_not_of('0'), digits);
    key += formatted("{:03}{}", digits - zeros, text.substr(zeros, digits - zeros));
    text.remove_prefix(digits);
    if (text.starts_with("__")) key += '\1';
  }
  return key;
}

bool matches_parts(List<std::string> names, List<std::string> globs) {
  if (globs.empty() || names.empty()) return globs.empty();
  if (globs.back() == "**") {
    return matches_parts(names, globs.take(globs.size() - 1)) ||
           matches_parts(names.take(names.size() - 1), globs);
  }
  return fnmatch(globs.back().c_str(), names.back().c_str(), 0) == 0 &&
         matches_parts(names.take(names.size() - 1), globs.take(globs.size() - 1));
}

std::vector<std::string> parts_of(const fs::path& path) {
  std::vector<std::string> parts;
  for (const fs::path& part : path.lexically_normal()) {
    if (!part.empty()) parts.push_back(part.string());
  }
  return parts;
}

}  // namespace

fs::path normal_path(const fs::path& path) {
  std::error_code failure;
  const fs::path whole = fs::absolute(path);
  const bool is_folder = fs::is_directory(whole, failure);
  const fs::path folder = fs::weakly_canonical(is_folder ? whole : whole.parent_path(), failure);
  if (failure) return whole.lexically_normal();
  return is_folder || !whole.has_filename() ? folder : folder / whole.filename();
}

fs::path lexical_path(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

bool holds(const fs::path& folder, const fs::path& path) {
  return *path.lexically_relative(folder).begin() != "..";
}

bool is_gone_from(const std::vector<std::string>& paths, const fs::path& file) {
  std::error_code ignored;
  return fs::symlink_status(file, ignored).type() == fs::file_type::not_found &&
         any_of(paths, [&](const std::string& path) {
           return fs::is_directory(path, ignored) && holds(normal_path(path), normal_path(file));
         });
}

fs::path common_folder(const std::vector<std::string>& paths) {
  std::error_code ignored;
  fs::path common = normal_path(paths.front());
  if (!fs::is_directory(common, ignored)) common = common.parent_path();
  for (const std::string& path : paths) {
    while (!holds(common, normal_path(path))) common = common.parent_path();
  }
  return common;
}

const fs::path& repository_root() {
  static const fs::path kRoot = nearest_folder_with(".git").value_or(
      nearest_folder_with(kProjectFileName).value_or(fs::current_path()));
  return kRoot;
}

std::vector<fs::path> folders_above(const fs::path& file) {
  std::vector<fs::path> folders;
  std::error_code ignored;
  for (fs::path folder = file.parent_path();; folder /= "..") {
    folders.push_back(folder.lexically_normal());
    const fs::path normal = normal_path(folder / ".");
    if (normal == repository_root() || normal == normal.parent_path() ||
        fs::exists(normal / ".git", ignored))
      return folders;
  }
}

std::string path_in_repository(const std::string& path) {
  const fs::path normal = normal_path(path);
  const bool is_inside = !path.starts_with('<') && holds(repository_root(), normal);
  return (is_inside ? normal.lexically_relative(repository_root())
                    : fs::path(path).lexically_normal())
      .generic_string();
}

bool comes_before(std::string_view left, std::string_view right) {
  // What they share up to their last common letter cannot decide.
  std::size_t same =
      std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first - left.begin();
  while (same > 0 && !is_letter(left[same - 1])) --same;
  return std::pair(sort_key(left.substr(same)), left) <
         std::pair(sort_key(right.substr(same)), right);
}

bool matches_glob(const fs::path& path, std::string_view glob) {
  const std::vector<std::string> globs = parts_of(glob);
  return !globs.empty() && matches_parts(parts_of(path), globs);
}

}  // namespace sqlexplain
