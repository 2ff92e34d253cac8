#pragma once

#include "tree/function.hpp"

/// Whether the element that a call picks from an array may be NULL. A strict lookup fails where the
/// index is out of bounds, instead of giving NULL.
namespace sqlexplain::rows {

/// For an index that counts from 0.
bool subscript_nullable(const CallSite& site, bool strict);
/// For an index that counts from 1, or back from -1.
bool element_at_nullable(const CallSite& site, bool strict);

}  // namespace sqlexplain::rows
