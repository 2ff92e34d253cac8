#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

/// ImplicitTypeCasts leaves an operator with a decimal operand to DecimalPrecision.
constexpr Behavior kImplicitCastsSkipDecimals{since(v3_0)};

bool finds_common_type(Type left, Type right, const Dialect& dialect) {
  if (left == right) return false;
  return !dialect.has(kImplicitCastsSkipDecimals) || left.is_null() || right.is_null() ||
         (!left.is_decimal() && !right.is_decimal());
}

ExprRef to_common_type(ExprRef expr, Tree& tree) {
  const Type common = tightest_common_type(expr->children[0]->type, expr->children[1]->type, tree);
  if (!common || !accepts(expr->get<Call>().function->parameters[0].accepts, common, tree))
    return expr;
  return tree.with_children(expr, mapped(expr->children, [&](ExprRef operand) {
                              return operand->type == common ? operand
                                                             : tree.implicit_cast(operand, common);
                            }));
}

ExprRef cast_arguments(ExprRef expr, Tree& tree) {
  const Call& call = expr->get<Call>();
  const bool is_operator = call.function->has(Trait::BinaryOperator, tree.dialect);
  if (is_operator &&
      finds_common_type(call.arguments[0]->type, call.arguments[1]->type, tree.dialect))
    return to_common_type(expr, tree);
  if (expr->resolved && !expr->has(Pattern::Mismatch) &&
      !call.function->has(Trait::NullPassesCheck | Trait::UncheckedInputs, tree.dialect))
    return expr;
  const bool only_nulls = is_operator || call.function->has(Trait::StrictInputs, tree.dialect);
  const std::vector<ExpectedType> expected = expected_types({tree, tree.dialect, call});
  ExprVector arguments = call.arguments.to_vector();
  for (std::size_t i = 0; i < arguments.size() && i < expected.size(); ++i) {
    if (!only_nulls) {
      arguments[i] = cast_to_expected(arguments[i], expected[i], tree);
    } else if (arguments[i]->type.is_null() && !accepts(expected[i], kNullType, tree)) {
      arguments[i] = tree.null_literal(default_type(expected[i]));
    }
  }
  return tree.with_children(expr, arguments);
}

}  // namespace

const CoercionRule kImplicitTypeCasts{
    .name = "ImplicitTypeCasts",
    .summary =
        "Casts each argument to the type that its function expects, and an operator's operands to "
        "one type.",
    .example = "SELECT 1 + 1L",
    .rewrite = cast_arguments,
};

}  // namespace sqlexplain
