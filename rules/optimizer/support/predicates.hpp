#pragma once

#include "functions/semantics.hpp"

/// Taking conditions apart and putting them together.
namespace sqlexplain::optimizer {

/// `Fn::None` for an expression that is not a call.
inline Fn call_id(ExprRef expr) {
  return expr->is<Call>() ? expr->get<Call>().function->id : Fn::None;
}
inline bool is_deterministic(ExprRef expr) { return expr->deterministic(); }
inline bool is_attribute(ExprRef expr) { return expr->is<Attribute>(); }
inline bool is_literal(ExprRef expr) { return expr->is<Literal>(); }
inline bool has_aggregate(ExprRef expr) { return expr->has(kAny<AggregateCall>); }
inline bool reads_columns(ExprRef expr) { return expr->has(kAny<Attribute>); }

/// Whether it is the literal TRUE, or FALSE.
bool is_truth(ExprRef expr, bool truth);
/// Whether it may leave the operands after its first one uncomputed, as IF and `coalesce` do.
bool is_choice(ExprRef expr);
/// Whether the expression is NULL whenever one of its operands is.
bool passes_null_on(ExprRef expr, const Dialect& dialect);
/// The comparison that holds with the operands swapped.
Fn mirrored(Fn comparison);

/// Empty for an absent condition.
ExprVector conjuncts(ExprRef condition);
/// Joins operands from the left. Null if there are none.
ExprRef chain(Tree& tree, Fn id, Exprs operands);
/// Joins neighbouring operands in pairs, and those again. There must be one.
ExprRef balanced(Tree& tree, Fn id, ExprVector operands);
inline ExprRef conjunction(Tree& tree, Exprs operands) { return chain(tree, Fn::And, operands); }
inline ExprRef negation(Tree& tree, ExprRef operand) { return make_call(tree, Fn::Not, {operand}); }
inline ExprRef null_test(Tree& tree, ExprRef operand) {
  return make_call(tree, Fn::IsNull, {operand});
}
inline ExprRef not_null_test(Tree& tree, ExprRef operand) {
  return make_call(tree, Fn::IsNotNull, {operand});
}

/// The plan itself if there are no conditions.
PlanRef filter_by(Exprs conditions, PlanRef plan);

/// Removes the expressions that pass the test, and returns them.
ExprVector take_if(ExprVector& exprs, FunctionRef<bool(ExprRef)> test);

inline ExprVector without_constants(Exprs exprs) {
  return filtered(exprs, [](ExprRef expr) { return !expr->foldable; });
}

/// Whether it holds a subquery that depends on the row.
bool has_correlated_subquery(ExprRef expr);
bool has_correlated_scalar_subquery(ExprRef expr);
/// Whether a join can compute it as a part of its condition.
bool fits_join_condition(ExprRef expr);

/// The aggregate calls in the expressions, in order and with repeats.
ExprVector aggregate_calls(Exprs exprs);
/// Whether a condition probably drops most rows, as Spark guesses it.
bool is_selective(ExprRef condition, const Dialect& dialect);

}  // namespace sqlexplain::optimizer
