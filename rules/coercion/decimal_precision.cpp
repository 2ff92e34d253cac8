#include "diagnostics/plan_errors.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/settings.hpp"
#include "functions/semantics.hpp"
#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"
#include "types/decimal_type.hpp"

namespace sqlexplain {
namespace {

/// `mod` of decimals keeps that name when DecimalPrecision rebuilds it.
constexpr Behavior kDecimalModKeepsItsName{between(v3_1, v3_2)};
/// A comparison of two decimal types casts both sides, even the one that is wide enough.
constexpr Behavior kDecimalComparisonCastsBoth{before(v3_3)};

DecimalOperation operation_of(Fn id) {
  switch (id) {
    case Fn::Multiply: return DecimalOperation::Multiply;
    case Fn::Divide: return DecimalOperation::Divide;
    case Fn::IntegralDivide: return DecimalOperation::IntegralDivide;
    case Fn::Remainder:
    case Fn::Pmod: return DecimalOperation::Remainder;
    default: return DecimalOperation::Add;
  }
}

ExprRef with_checked_precision(ExprRef expr, Type left, Type right, Tree& tree) {
  const Fn id = expr->get<Call>().function->id;
  if (id == Fn::BitAnd || id == Fn::BitOr || id == Fn::BitXor) return expr;
  const DecimalOperation operation = operation_of(id);
  const Type result = decimal_result(operation, left, right, tree.dialect);
  if (result.scale() > result.precision()) raise(error::kDecimalScaleTooLarge, expr->span);
  const Type operand_type =
      operation == DecimalOperation::Add ? result : wider_decimal(left, right, tree.dialect);
  ExprRef promoted = make_call(tree, id, mapped(expr->children, [&](ExprRef operand) {
                                 return make_call(tree, Fn::PromotePrecision,
                                                  {tree.implicit_cast(operand, operand_type)});
                               }));
  if (tree.dialect.has(kDecimalModKeepsItsName))
    promoted = tree.with(promoted, &Call::alias, expr->get<Call>().alias);
  if (operation == DecimalOperation::IntegralDivide) return promoted;
  return tree.make(Call{.function = &builtin(Fn::CheckOverflow, tree.dialect),
                        .arguments = {promoted},
                        .type_argument = result});
}

ExprRef between_decimals(ExprRef expr, Type left, Type right, Tree& tree) {
  if (has_trait(expr, Trait::Arithmetic, tree.dialect)) {
    const bool done = is_call(expr->children[0], Fn::PromotePrecision) ||
                      tree.dialect.has(behavior::kDecimalArithmeticTypesItself);
    return done ? expr : with_checked_precision(expr, left, right, tree);
  }
  if (left == right || !has_trait(expr, Trait::Comparison, tree.dialect)) return expr;
  const Type wider = wider_decimal(left, right, tree.dialect);
  if (!tree.dialect.has(kDecimalComparisonCastsBoth)) return promote_operands(expr, wider, tree);
  return cast_child(cast_child(expr, 0, wider, tree), 1, wider, tree);
}

/// An inequality of an integer and a decimal literal needs no decimal: `i > 1.5` is `i > 1`.
ExprRef with_whole_bound(ExprRef expr, std::size_t side, Tree& tree) {
  const bool greater = is_call(expr, Fn::Greater) || is_call(expr, Fn::GreaterOrEqual);
  const bool strict = is_call(expr, Fn::Greater) || is_call(expr, Fn::Less);
  const bool is_lower_bound = greater == (side == 1);
  const Literal& literal = expr->children[side]->get<Literal>();
  Int128 whole = literal.value.unscaled();
  bool inexact = false;
  for (int i = 0; i < literal.type.scale(); ++i, whole /= 10) inexact = inexact || whole % 10 != 0;
  for (int i = literal.type.scale(); i < 0 && whole >= INT64_MIN && whole <= INT64_MAX; ++i)
    whole *= 10;
  const Int128 floor = whole - (inexact && literal.value.unscaled() < 0 ? 1 : 0);
  const Int128 ceiling = floor + (inexact ? 1 : 0);
  if (floor < INT64_MIN || ceiling > INT64_MAX)
    return tree.boolean_literal((floor < 0) == is_lower_bound);
  ExprVector operands = expr->children.to_vector();
  const ScopedValue at(tree.origin, operands[side]->span);
  operands[side] = tree.int_literal(
      static_cast<std::int64_t>(is_lower_bound == strict ? floor : ceiling), kLong);
  return tree.with_children(expr, operands);
}

Type decimal_for_operand(ExprRef integer, const Dialect& dialect) {
  const Value* value = literal_value(integer, integer->type);
  if (value == nullptr || integer->type == kByte ||
      !dialect.enabled(setting::kLiteralMinimumPrecision)) {
    return decimal_for(integer->type);
  }
  int digits = 1;
  for (std::int64_t rest = value->integer() / 10; rest != 0; rest /= 10) ++digits;
  return Type::decimal(digits, 0);
}

bool is_inequality(ExprRef expr, const Dialect& dialect) {
  return has_trait(expr, Trait::Comparison, dialect) && !is_equality(expr);
}

ExprRef coerce_decimals(ExprRef expr, Tree& tree) {
  if (!expr->has(Pattern::DecimalTyped) || !has_trait(expr, Trait::BinaryOperator, tree.dialect))
    return expr;
  const Exprs operands = expr->children;
  if (operands[0]->type.is_decimal() && operands[1]->type.is_decimal()) {
    return between_decimals(expr, operands[0]->type, operands[1]->type, tree);
  }
  const std::size_t side = operands[0]->type.is_decimal() ? 0 : 1;
  const ExprRef decimal = operands[side];
  const ExprRef other = operands[1 - side];
  if (!decimal->type.is_decimal()) return expr;
  if (other->type.is_floating()) return cast_child(expr, side, kDouble, tree);
  if (!other->type.is_integral()) return expr;
  if (is_inequality(expr, tree.dialect) && literal_value(decimal, decimal->type) != nullptr)
    return with_whole_bound(expr, side, tree);
  return cast_child(expr, 1 - side, decimal_for_operand(other, tree.dialect), tree);
}

}  // namespace

const CoercionRule kDecimalPrecision{
    .name = "DecimalPrecision",
    .summary =
        "Gives arithmetic on decimals its precision and scale, and makes other numbers meet a "
        "decimal.",
    .example = "SELECT 1.5 * 2",
    .rewrite = coerce_decimals,
    .walk_alone = Walk::Up,
};

}  // namespace sqlexplain
