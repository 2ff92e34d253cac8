#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sqlexplain {

/// The call is wrong, or a file cannot be read or written. The message is for the user.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The path that stands for standard input.
inline constexpr std::string_view kStandardInput = "-";
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Such as "cannot read a.sql: Permission denied", for the failure in `errno`.
UsageError system_failure(std::string_view action, std::string_view path);

/// How messages name the path.
std::string display_name(const std::string& path);
/// The path from the working directory if it is below that, with forward slashes.
std::string relative_path(const std::string& path);

std::string read_bytes(const std::string& path);
/// Converts to UTF-8, and drops a byte order mark. `name` is for the message if that fails.
std::string decoded(std::string bytes, const std::string& encoding, std::string_view name);
std::string read_text(const std::string& path, const std::string& encoding);

/// A reader sees the old content or the new, never a part, also if the disk is full.
void replace_file(const std::string& path, std::string_view content);

/// The path itself unless it is a folder, else the files below it with one of these extensions,
/// sorted. Hidden entries and links to folders are passed over.
std::vector<std::string> files_at(const std::string& path,
                                  const std::vector<std::string_view>& extensions);

/// The extensions of SQL scripts.
std::vector<std::string_view> script_extensions();

}  // namespace sqlexplain
