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
/// Spark's `defaultResult`: the same, but only for the functions that declare it.
ExprRef default_result(ExprRef function, Tree& tree);
/// What an expression over aggregates gives for no rows. Null if that is NULL.
ExprRef value_for_no_rows(ExprRef item, RuleContext& context);

/// A row of `items`, over one row of `columns`. NULL if a value is not known.
Value computed_row(Exprs items, Exprs columns, List<Value> row, RuleContext& context);

}  // namespace sqlexplain::optimizer
