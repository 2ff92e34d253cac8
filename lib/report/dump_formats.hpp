#pragma once

#include "report/dump_entry.hpp"

namespace sqlexplain {

/// Goes up when the same analysis gives other bytes.
inline constexpr int kDumpFormatVersion = 1;

std::string text_dump(const std::vector<DumpEntry>& entries, Release release);
std::string json_dump(const std::vector<DumpEntry>& entries, Release release);

bool same_dump(std::string_view stored, std::string_view fresh);

/// The lines of all the physical plans in a dump of either format.
std::vector<std::string> physical_lines(std::string_view content);

/// The format version of a file's content, or nothing if that is no dump.
std::optional<int> dump_version(std::string_view content);

}  // namespace sqlexplain
