#include "report/dump_layout.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "source/files.hpp"
#include "source/paths.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;
using Dumps = std::vector<std::string>;

constexpr const char* kStepUp = "__";

/// Without the suffix of its format.
std::string stem_of(const std::string& dump) { return dump.substr(0, dump.rfind(".plan.")); }

fs::path input_of(const std::string& dump, fs::path folder) {
  bool leads = true;
  for (const fs::path& part : fs::path(stem_of(dump))) {
    std::error_code ignored;
    leads = leads && part == kStepUp && !fs::exists(folder / part, ignored);
    folder = leads ? folder.parent_path() : folder / part;
  }
  return folder;
}

std::size_t count_with_input(const Dumps& dumps, const fs::path& origin) {
  return std::count_if(dumps.begin(), dumps.end(), [&](const std::string& dump) {
    std::error_code ignored;
    return fs::exists(input_of(dump, origin), ignored);
  });
}

/// Whether the dumps of one subfolder mirror the origin from there on, or else a folder above it.
bool are_another_set(Dumps dumps, const fs::path& origin) {
  while (all_of(dumps, [](const std::string& dump) { return contains(dump, '/'); })) {
    const Dumps whole = dumps;
    for (std::string& dump : dumps) dump.erase(0, dump.find('/') + 1);
    if (2 * count_with_input(dumps, origin) > dumps.size()) return true;
    for (fs::path above = origin; above != above.parent_path();) {
      above = above.parent_path();
      if (2 * count_with_input(whole, above) > whole.size()) return true;
    }
  }
  return false;
}

/// Leaves out the sets such as `plans/4.1` that have no note of their origin.
Dumps own_dumps(const Dumps& stored, const fs::path& origin) {
  Dumps own;
  std::map<std::string, Dumps> subfolders;
  for (const std::string& dump : stored) {
    const std::size_t slash = dump.find('/');
    (slash == dump.npos ? own : subfolders[dump.substr(0, slash)]).push_back(dump);
  }
  for (const auto& [name, dumps] : subfolders) {
    std::error_code ignored;
    if (name == kStepUp || fs::exists(origin / name, ignored) || !are_another_set(dumps, origin))
      append(own, dumps);
  }
  return own;
}

/// Of the folders that hold an input, the one that has the inputs of most dumps.
fs::path likeliest_origin(const Dumps& stored, std::vector<fs::path> candidates,
                          const std::vector<std::string>& inputs) {
  std::set<fs::path> stems;
  for (const std::string& dump : stored) stems.insert(stem_of(dump));
  for (const std::string& input : inputs) {
    const fs::path path = normal_path(input);
    for (fs::path folder = path; folder != folder.parent_path();) {
      folder = folder.parent_path();
      if (stems.contains(path.lexically_relative(folder)) && !contains(candidates, folder))
        candidates.push_back(folder);
    }
  }
  // A new file has no dump that leads to the origin.
  for (fs::path folder = candidates.back(); folder != folder.parent_path();)
    candidates.push_back(folder = folder.parent_path());
  const auto counts =
      mapped(candidates, [&](const auto& each) { return count_with_input(stored, each); });
  return candidates[std::max_element(counts.begin(), counts.end()) - counts.begin()];
}

}  // namespace

DumpLayout::DumpLayout(const DumpFolder& folder, const std::vector<std::string>& paths,
                       const std::vector<std::string>& inputs, const fs::path& usual_origin)
    : paths_(paths), stored_(folder.stored_names()) {
  const std::optional<fs::path> noted = folder.origin();
  is_noted = noted.has_value();
  origin = noted ? *noted : likeliest_origin(stored_, {usual_origin, common_folder(paths)}, inputs);
  stored_ = own_dumps(stored_, origin);
  if (is_noted || 2 * count_with_input(stored_, origin) >= stored_.size()) return;
  throw UsageError(formatted(
      "{} holds the dumps of other files, such as {}; give the folder that they were made from, or "
      "another --out, or remove them",
      folder.root.string(), stored_.front()));
}

std::string DumpLayout::name_of(const std::string& input) const {
  fs::path name;
  for (const fs::path& part : normal_path(input).lexically_relative(origin))
    name /= part == ".." ? kStepUp : part;
  return name.string();
}

std::vector<std::string> DumpLayout::left_overs(const std::vector<std::string>& without_sql) const {
  std::set<std::string> emptied;
  for (const std::string& file : without_sql) emptied.insert(name_of(file));
  return filtered(stored_, [&](const std::string& dump) {
    return emptied.contains(stem_of(dump)) || is_gone_from(paths_, input_of(dump, origin));
  });
}

}  // namespace sqlexplain
