#pragma once

#include "report/dump_entry.hpp"

namespace sqlexplain {

/// Goes up when the same analysis gives other bytes.
inline constexpr int kDumpFormatVersion = 1;

std::string text_dump(const std::vector<DumpEntry>& entries, Release release);
std::string json_dump(const std::vector<DumpEntry>& entries, Release release);

/// Whether a file's content is a dump of any format version.
bool is_dump(std::string_view content);

}  // namespace sqlexplain
