#pragma once

#include "eval/evaluate.hpp"

namespace sqlexplain {

/// Whether an analyzed query, with its views and subqueries, takes all its rows from literals.
bool reads_no_table(PlanRef plan);

/// Runs such a query. The value's items are the rows, and a row's items are its columns. It fails
/// only where Spark is sure to: a failure that the optimizer might avoid makes it unknown.
Evaluation evaluate_rows(PlanRef plan, Tree& tree);

}  // namespace sqlexplain
