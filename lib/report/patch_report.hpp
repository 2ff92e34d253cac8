#pragma once

#include "check/patch.hpp"
#include "report/output.hpp"

namespace sqlexplain {

/// For `git apply` and `patch -p1`. It cannot hold files in other encodings than UTF-8, and
/// returns their names.
std::vector<std::string> write_patch(Output& out, const Patch& patch);

/// What the patch does, the verdicts after it, and why it leaves the rest. A line each.
std::vector<std::string> patch_summary(const Patch& patch);

}  // namespace sqlexplain
