#pragma once

#include <string_view>

#include "base/list.hpp"

namespace sqlexplain {

/// A region's rules, as the time zone database compiles them.
struct ZoneFile {
  std::string_view name;
  std::string_view bytes;
};

/// Sorted by name. The build writes them into the program.
List<ZoneFile> zone_files();

}  // namespace sqlexplain
