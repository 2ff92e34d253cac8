#pragma once

#include "explain/upgrade/sites.hpp"

namespace sqlexplain {

/// One expression of the source on the two releases.
struct SitePair {
  const SiteMap& old_map;
  const SiteMap& new_map;
  const Site& before;
  const Site& after;
};

/// How the casts on one value differ.
struct ConversionChange {
  /// Such as "'00420' becomes 420 on 4.1".
  std::string effect;
  /// The rule that adds a cast which the other release lacks, with its release. May be empty.
  std::string cause;
};

/// Given that the site has the same value on both releases: whether its consumer can get another.
std::optional<ConversionChange> conversion_change(const SitePair& pair);

/// The cast that makes `target` treat a value as having the type that it had before. The pattern
/// is for `Edit`.
std::string cast_pattern(Type from, Type to, const Dialect& target);

}  // namespace sqlexplain
