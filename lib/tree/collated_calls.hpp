#pragma once

#include "tree/function.hpp"

/// A function's row speaks of plain strings. These say what changes if an argument has a collation.
namespace sqlexplain {

/// The type of a call whose row gives `plain`.
Type collated_result(const CallSite& site, Type plain);
/// Finds a string argument whose collation the function cannot work with.
Mismatch check_collations(const CallSite& site);

}  // namespace sqlexplain
