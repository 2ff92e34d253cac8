#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sqlexplain {

/// `:name`, or `?`, whose name is empty.
struct ParameterMarker {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::string_view name;
};

/// In order. The colons of `a:b` and `a::int` start none.
std::vector<ParameterMarker> parameter_markers(std::string_view sql);

}  // namespace sqlexplain
