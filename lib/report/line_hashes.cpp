#include "report/line_hashes.hpp"

#include <unordered_map>

#include <utf8proc.h>

#include "base/text.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kUnitsHashed = 100;
constexpr char16_t kEndOfFile = 0xFFFF;

/// UTF-16 without spaces and tabs, and with line feeds for line breaks.
std::u16string hashed_units(std::string_view text) {
  std::u16string units;
  while (!text.empty()) {
    if (text.starts_with("\r\n")) text.remove_prefix(1);
    std::int32_t code = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text.data()),
                                       std::ssize(text), &code);
    text.remove_prefix(size > 0 ? size : 1);
    if (code > 0xFFFF) {
      units += static_cast<char16_t>(0xD7C0 + (code >> 10));
      code = 0xDC00 + (code & 0x3FF);
    }
    if (code != ' ' && code != '\t') units += static_cast<char16_t>(code == '\r' ? '\n' : code);
  }
  return units + kEndOfFile;
}

}  // namespace

std::vector<std::string> line_hashes(std::string_view text) {
  const std::u16string units = hashed_units(text);
  std::vector<std::string> hashes;
  std::unordered_map<std::uint64_t, int> counts;
  for (std::size_t start = 0; start < units.size(); ++start) {
    if (start > 0 && units[start - 1] != '\n') continue;
    std::uint64_t hash = 0;
    for (std::size_t i = start; i < start + kUnitsHashed; ++i)
      hash = hash * 37 + (i < units.size() ? units[i] : 0);
    hashes.push_back(formatted("{:x}:{}", hash, ++counts[hash]));
  }
  return hashes;
}

}  // namespace sqlexplain
