#include "eval/evaluate.hpp"

#include "eval/evaluator.hpp"

namespace sqlexplain {

Evaluation eval::outcome_of(FunctionRef<Value()> compute) {
  try {
    return {.outcome = Evaluation::Outcome::Computed, .value = compute()};
  } catch (const SqlError& error) {
    if (!eval::is_failure(error)) return {.reason = error.message};
    return {.outcome = Evaluation::Outcome::Fails,
            .error_class = error.kind->error_class,
            .reason = error.message};
  }
}

Evaluation evaluate(ExprRef expr, Tree& tree) {
  return eval::outcome_of([&] { return eval::Evaluator(tree).value_of(expr); });
}

Value required_value(ExprRef expr, Tree& tree) {
  try {
    return eval::Evaluator(tree).value_of(expr);
  } catch (SqlError& error) {
    error.span = expr->span;
    throw;
  }
}

}  // namespace sqlexplain
