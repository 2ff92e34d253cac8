#pragma once

#include "tree/function.hpp"

namespace sqlexplain {

/// What the optimizer and the code generator know about a function, beyond its row.
enum class Quality : std::uint8_t {
  /// It is interpreted, which keeps its operator out of whole-stage code generation.
  NoGeneratedCode,
  /// With constant other operands, it moves into the branches of an IF or CASE operand.
  EntersBranches,
  /// An aggregate whose result does not depend on the order of the rows.
  IgnoresOrder,
  /// The same, unless it adds floating-point numbers.
  IgnoresOrderIfExact,
  IgnoresDuplicates,
  /// An aggregate that gives 0 for no rows.
  ZeroForNoRows,
  /// An aggregate that gives an empty array for no rows.
  EmptyForNoRows,
  /// A window function whose value depends only on the rows up to the current one.
  NumbersRows,
  /// A higher-order function that drops an item for which its lambda is NULL.
  FiltersItems,
  /// A generator that gives one row for each item of an array or map.
  Explodes,
  /// It reads text by a schema, which Spark narrows to the fields that are used.
  ParsesBySchema,
};

/// False for an expression that is not a call.
bool has_quality(ExprRef expr, Quality quality, const Dialect& dialect);

}  // namespace sqlexplain
