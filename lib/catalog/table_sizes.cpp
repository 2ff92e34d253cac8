#include "catalog/table_sizes.hpp"

#include <fnmatch.h>

#include <cmath>
#include <cstdlib>

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "dialect/setting_values.hpp"

namespace sqlexplain {

std::optional<double> byte_count(std::string_view text) {
  const auto digits = canonical_value(ValueRule{ValueRule::Type::Bytes}, text);
  return digits ? std::optional(std::strtod(digits->c_str(), nullptr)) : std::nullopt;
}

std::string size_text(double bytes) {
  constexpr std::string_view kUnits[] = {"bytes", "KB", "MB", "GB", "TB", "PB", "EB"};
  std::size_t unit = 0;
  for (; bytes >= 1024 && unit + 1 < std::size(kUnits); ++unit) bytes /= 1024;
  return formatted("{:g} {}", std::floor(bytes * 10) / 10, kUnits[unit]);
}

void TableSizes::add(std::string_view pattern, double bytes) {
  entries_.emplace(entries_.begin(), to_lower(pattern), bytes);
}

std::optional<double> TableSizes::of(const Table& table) const {
  const std::string names[] = {to_lower(table.name), to_lower(table.full_name())};
  for (const auto& [pattern, bytes] : entries_) {
    for (const std::string& name : names) {
      if (fnmatch(pattern.c_str(), name.c_str(), 0) == 0) return bytes;
    }
  }
  return table.recorded_size;
}

}  // namespace sqlexplain
