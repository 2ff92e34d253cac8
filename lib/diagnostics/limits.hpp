#pragma once

#include "diagnostics/error.hpp"

namespace sqlexplain {

/// A size past which a statement is refused. The docs list them.
struct Limit {
  void require(std::size_t amount, Span span) const {
    if (amount > most) refuse(span);
  }
  [[noreturn]] void refuse(Span span) const { raise(error::kOverLimit, span, {subject, text}); }

  std::string_view subject;
  std::size_t most;
  std::string_view text;
};

namespace limit {

/// With its variables replaced.
inline constexpr Limit kStatement{"the statement", std::size_t{64} << 20, "64 MB"};
inline constexpr Limit kSourcedFiles{"the number of files that a script sources", 1000, "1,000"};
inline constexpr Limit kNesting{"the nesting", 1000, "1,000 levels"};
/// A chain such as `a + b + c` is flat to read, but a level deeper at each operator.
inline constexpr Limit kTreeDepth{"the depth of the plan", 20'000, "20,000 levels"};
inline constexpr Limit kCodegenStages{"the physical plan", 30'000, "30,000 stages"};
/// A shared node counts each time it appears.
inline constexpr Limit kPlanNodes{"the plan", 5'000'000, "5,000,000 nodes"};
inline constexpr Limit kPlanMemory{"the memory for the plans", std::size_t{1} << 30, "1 GB"};
inline constexpr Limit kExpandedColumns{"the select list", 100'000, "100,000 columns from *"};
inline constexpr Limit kColumnName{"a column's name", std::size_t{16} << 20, "16 MB"};
inline constexpr Limit kTypeFields{"a type", 100'000, "100,000 nested fields"};
inline constexpr Limit kGroupingSets{"this GROUP BY", 4096, "4,096 grouping sets"};
inline constexpr Limit kConstraints{"the number of inferred constraints", 20'000, "20,000"};
inline constexpr Limit kDatetimePattern{"the length of a datetime pattern", 1000, "1,000 bytes"};
inline constexpr Limit kWindowsAroundRow{"the number of windows around a row", 20'000, "20,000"};

}  // namespace limit

}  // namespace sqlexplain
