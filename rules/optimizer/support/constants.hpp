#pragma once

#include <optional>

#include "engine/context.hpp"

namespace sqlexplain::optimizer {

/// The value of an expression that reads no column. Raises where Spark's optimizer fails on it, and
/// notes a gap where the value is not known.
std::optional<Value> computed(ExprRef expr, RuleContext& context);
/// The same for an expression over one row of `columns`.
std::optional<Value> computed(ExprRef expr, Exprs columns, List<Value> row, RuleContext& context);

/// The literal for a constant, or the constant itself if its value is not known.
ExprRef folded(ExprRef expr, RuleContext& context);

/// What an aggregate function gives for no rows. Null if that is NULL.
ExprRef result_for_no_rows(ExprRef function, Tree& tree);
/// The same, as far as the function tells the rules that restore it after a rewrite.
ExprRef default_result(ExprRef function, Tree& tree);

}  // namespace sqlexplain::optimizer
