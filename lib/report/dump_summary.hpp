#pragma once

#include <string>
#include <string_view>

namespace sqlexplain {

/// One line on how the physical plans of two dumps differ in shuffles, join strategies and the
/// filters at scans. Empty if neither has a physical plan.
std::string physical_change(std::string_view stored, std::string_view fresh);

}  // namespace sqlexplain
