#pragma once

#include "upgrade/sites.hpp"

namespace sqlexplain {

/// How the casts on one value differ.
struct ConversionChange {
  /// Such as "on 4.1 '00420' becomes 420".
  std::string effect;
  /// The rule that adds a cast which the other release lacks, with its release. May be empty.
  std::string cause;
  /// It shows only for text with a number that an int cannot hold.
  bool only_widens = false;
};

/// Given that the site has the same value on both releases: whether its consumer can get another.
std::optional<ConversionChange> conversion_change(const SitePair& pair);

}  // namespace sqlexplain
