#pragma once

#include <cstdint>

namespace sqlexplain {

/// A range of bytes in SQL text. Source 0 is the statement; the others are texts of views.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::uint32_t source = 0;

  bool empty() const { return begin == end; }
  bool operator==(const Span&) const = default;
};

}  // namespace sqlexplain
