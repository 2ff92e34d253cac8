#pragma once

#include "tree/function.hpp"
#include "tree/tree.hpp"

/// The functions that the optimizer turns into calls of Java methods. They compute the same, but
/// print otherwise and can be folded.
namespace sqlexplain::rows {

struct JavaCall {
  /// Null if the function stays as it is.
  ExprRef call = nullptr;
  /// Whether it prints as in Spark.
  bool is_exact = true;
};

JavaCall java_call_for(const Call& call, Tree& tree);

/// The same call under this template for plan text. It is foldable if its arguments are.
ExprRef printed_as(const Call& call, std::string_view plan, Tree& tree, Trait more = Trait::None);

}  // namespace sqlexplain::rows
