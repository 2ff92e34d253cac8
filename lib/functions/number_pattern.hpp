#pragma once

#include <string>
#include <string_view>

#include "diagnostics/error.hpp"

namespace sqlexplain {

/// A format of `to_number` and `to_char`, such as `S$9,999.00`.
class NumberPattern {
 public:
  explicit NumberPattern(std::string_view format);

  /// The first thing that Spark finds wrong with it, or null.
  const ErrorKind* fault() const;
  int precision() const;
  int scale() const;

 private:
  std::string_view fraction() const;
  bool is_in_order() const;

  /// One character for each part: `9`, `,`, `.`, `$`, `S`, `M` for MI, `P` for PR, or `?`.
  std::string parts_;
};

}  // namespace sqlexplain
