#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace sqlexplain {

inline constexpr std::string_view kTextDumpSuffix = ".plan.txt";
inline constexpr std::string_view kJsonDumpSuffix = ".plan.json";

/// The folder that holds dumps. Names are relative to it. Each method throws a `UsageError` rather
/// than follow a link out of the folder, or touch a file that is no dump of a known format version.
class DumpFolder {
 public:
  explicit DumpFolder(std::filesystem::path root) : root_(std::move(root)) {}

  std::string path_of(const std::string& name) const {
    return (root_ / name).lexically_normal().string();
  }
  /// Sorted.
  std::vector<std::string> stored_names() const;
  /// With line feeds for line breaks. Nothing if there is no such file.
  std::optional<std::string> read(const std::string& name) const;
  /// A reader sees the old content or the new, never a part.
  void write(const std::string& name, std::string_view content) const;
  void remove(const std::string& name) const;

 private:
  std::filesystem::path root_;
};

}  // namespace sqlexplain
