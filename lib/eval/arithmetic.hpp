#pragma once

#include "eval/evaluator.hpp"

namespace sqlexplain::eval {

enum class Operator : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  IntegralDivide,
  Remainder,
  Pmod
};

/// Applies an operator to a call's two arguments. With `strict`, overflow and division by zero
/// fail, as in ANSI mode. `result` is the type that a decimal is rounded to.
Value apply(Operator op, Arguments& operands, Type result, bool strict);

Value negated(const Value& value, Type type, const Dialect& dialect);

}  // namespace sqlexplain::eval
