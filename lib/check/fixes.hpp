#pragma once

#include "check/verifier.hpp"

namespace sqlexplain {

/// A rewrite is a copy of the whole statement, so only this many findings of one statement get it.
inline constexpr std::size_t kMostFixedFindings = 50;

/// For each difference of the outset, the fixes that remove it, best first. Each was analyzed in
/// `target`, the session in which `after` was, and then compared with the older release again. The
/// differences with `accepted_codes` are left as they are written.
std::vector<std::vector<Fix>> find_fixes(const Comparison& comparison, const Analysis& after,
                                         const Session& target, Outset outset,
                                         List<std::string> accepted_codes = {});

}  // namespace sqlexplain
