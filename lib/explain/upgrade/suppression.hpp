#pragma once

#include "explain/input/script.hpp"

namespace sqlexplain {

/// The codes in comments such as `-- sqlexplain: ignore month-end, ansi-cast` that stand before the
/// statement with this index, inside it, or after it on its last line.
std::vector<std::string> suppressed_codes(const Script& script, std::size_t statement);

}  // namespace sqlexplain
