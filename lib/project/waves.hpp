#pragma once

#include "project/definitions.hpp"

namespace sqlexplain {

/// An order in which to gather definitions again, so that a file comes after those that it needs.
struct Waves {
  /// Positions of files. Those of one wave do not need each other.
  std::vector<std::vector<std::size_t>> files;
  /// Some need each other in a circle, so one pass may not do.
  bool has_circle = false;
};

/// For the files from `first` on. One is left out if it has no error, and no other file creates
/// anything that its unsettled commands name. Schemas share their temporary views too.
Waves waves_of(List<const Definitions*> files, std::size_t first, bool are_schemas);

}  // namespace sqlexplain
