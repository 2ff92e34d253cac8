#pragma once

#include <filesystem>
#include <stdexcept>

#include "base/document.hpp"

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

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);
bool is_file(const std::filesystem::path& path);

/// At most `most` bytes from the start.
std::string read_bytes(const std::string& path, std::size_t most = SIZE_MAX);
/// The ASCII characters among them, in any encoding that has those. It is enough to tell what a
/// file is before it has to be decoded.
std::string ascii_of(const std::string& path, std::size_t most = SIZE_MAX);
/// A byte order mark outranks `encoding`.
DocumentRef decoded(std::string bytes, std::string encoding, std::string name);
DocumentRef read_document(const std::string& path, const std::string& encoding = "UTF-8");

/// The bytes of a new text for a file that was read with `encoding`, in the file's own encoding and
/// with its byte order mark. Throws if the file is no longer what was read.
std::string stored_like(const Document& file, const std::string& encoding, std::string_view text);

/// A reader sees the old content or the new, never a part, also if the disk is full. The content
/// is first written to a hidden draft beside the file.
void replace_file(const std::string& path, std::string_view content);
/// Removes the drafts in a folder whose writer was killed.
void remove_abandoned_drafts(const std::filesystem::path& folder);

}  // namespace sqlexplain
