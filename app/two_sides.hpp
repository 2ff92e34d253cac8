#pragma once

#include <array>

#include "app/request.hpp"

namespace sqlexplain {

/// For `--spark A,B`, a request for each side, the older release first. If A and B are one release,
/// only the second has the settings of the command line. Throws a `UsageError` if that leaves
/// nothing to compare.
std::optional<std::array<Request, 2>> two_sides_of(const Request& request);

}  // namespace sqlexplain
