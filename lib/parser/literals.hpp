#pragma once

#include "tree/tree.hpp"

/// Literals whose value takes work to find. Each raises Spark's parse error at `tree.origin`.
namespace sqlexplain {

/// A number token as written, after an optional `-`: `1`, `-1.5`, `1e2`, `10L`, `1.5BD`.
ExprRef number_literal(std::string_view text, Tree& tree);

/// A word before a string: `DATE '2020-01-31'`, `X'AB'`, `INTERVAL '1 day'`. The text is unescaped.
ExprRef typed_literal(std::string_view word, std::string_view text, Tree& tree);

/// The string of `INTERVAL '1 day 2 hours'`.
ExprRef interval_string_literal(std::string_view text, Tree& tree);

struct IntervalPart {
  /// Whether a `-` stood before the value.
  bool negated = false;
  /// A number token, or the unescaped text of a string.
  std::string_view value;
  bool quoted = false;
  /// As written.
  std::string_view unit;
  /// The unit after TO, or empty.
  std::string_view last_unit;
  /// From the sign to the last unit. Spark reports a bad value here, not at INTERVAL.
  Span span;
};

/// `INTERVAL 1 DAY 2 HOURS`, `INTERVAL '1-2' YEAR TO MONTH`, or INTERVAL with no parts at all.
ExprRef interval_literal(List<IntervalPart> parts, Tree& tree);

}  // namespace sqlexplain
