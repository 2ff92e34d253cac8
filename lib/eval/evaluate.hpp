#pragma once

#include <string>

#include "tree/tree.hpp"

namespace sqlexplain {

struct Evaluation {
  enum class Outcome : std::uint8_t {
    Computed,
    /// Spark raises an error.
    Fails,
    /// Something in it is not modelled, depends on the run, or is too large to compute.
    Unknown,
  };

  bool computed() const { return outcome == Outcome::Computed; }

  Outcome outcome = Outcome::Unknown;
  /// Of the expression's type, in the tree's arena.
  Value value;
  /// For a failure, Spark's error class by its 3.5 name.
  std::string_view error_class;
  /// Why it fails, or what is not known.
  std::string reason;
};

/// Computes a resolved expression that reads no column, as the tree's release would.
Evaluation evaluate(ExprRef expr, Tree& tree);

/// For analysis that cannot go on without the value. Raises Spark's error if the expression fails,
/// and `unsupported` if the value is unknown.
Value required_value(ExprRef expr, Tree& tree);

}  // namespace sqlexplain
