#pragma once

#include "base/list.hpp"
#include "base/span.hpp"

namespace sqlexplain {

struct Hole {
  /// Such as "${day}".
  std::string_view text;
  Span span;
  bool in_string = false;
};

/// The holes of a statement whose variables have been replaced, but for those in comments.
std::vector<Hole> holes_of(std::string_view sql, std::size_t most = SIZE_MAX);

}  // namespace sqlexplain
