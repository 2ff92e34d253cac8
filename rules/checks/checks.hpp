#pragma once

#include "base/function_ref.hpp"
#include "engine/context.hpp"

namespace sqlexplain {

/// Raises the first error of an analyzed plan, in the order in which Spark finds them.
void check_analysis(PlanRef plan, RuleContext& context);

// The parts of that, each for one operator.
/// `check_inner` gets the plan of each subquery.
void check_expressions(PlanRef plan, FunctionRef<void(PlanRef)> check_inner);
void check_operator(PlanRef plan);
void check_aggregate(PlanRef plan);
void check_row_change(PlanRef plan);
void check_placement(PlanRef plan);
/// `plan` is the operator that holds the subquery.
void check_subquery(ExprRef subquery, PlanRef plan);
/// Where a subquery's plan may use the outer query's columns.
void check_correlation(const Subquery& subquery);

/// Raises if the operator is a table that was not found, or inserts into one.
void check_relation(PlanRef plan, const RuleContext& context);
/// Spark refuses a cast to TIME as soon as it looks at it, and not only after the last rule.
void check_time_casts(PlanRef plan);

/// Raises the error for an expression that fails its input check.
void check_types(ExprRef expr, Tree& tree);

}  // namespace sqlexplain
