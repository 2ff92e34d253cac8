#include "functions/semantics.hpp"
#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

/// In arithmetic, a string beside an ANSI interval is not cast to double.
constexpr Behavior kStringBesideAnsiIntervalStays{since(v4_0)};
/// PromoteStrings, not ImplicitTypeCasts, casts the string operand of abs, signs and numeric
/// aggregates.
constexpr Behavior kPromoteStringsCastsUnaryOperands{before(v3_3)};

ExprRef promote_in_arithmetic(ExprRef expr, Tree& tree) {
  for (std::size_t side = 0; side < 2; ++side) {
    const Type other = expr->children[1 - side]->type;
    const bool stays =
        other == kCalendarInterval ||
        (other.is_ansi_interval() && tree.dialect.has(kStringBesideAnsiIntervalStays));
    if (expr->children[side]->type.is_string() && !stays)
      return cast_child(expr, side, kDouble, tree);
  }
  return expr;
}

ExprRef promote_in_comparison(ExprRef expr, Tree& tree) {
  const Type left = expr->children[0]->type;
  const Type right = expr->children[1]->type;
  const bool text_and_timestamp =
      (left.is_string() && right == kTimestamp) || (left == kTimestamp && right.is_string());
  const Type common = is_equality(expr) && text_and_timestamp
                          ? kTimestamp
                          : string_comparison_type(left, right, tree);
  return common ? promote_operands(expr, common, tree) : expr;
}

ExprRef promote_strings(ExprRef expr, Tree& tree) {
  if (has_trait(expr, Trait::Arithmetic, tree.dialect)) return promote_in_arithmetic(expr, tree);
  if (has_trait(expr, Trait::Comparison, tree.dialect)) return promote_in_comparison(expr, tree);
  const bool wants_number = is_sign_or_abs(expr) || is_call(expr, Fn::Sum) ||
                            is_call(expr, Fn::Average) || is_call(expr, Fn::Moment);
  const bool casts = wants_number && expr->children[0]->type.is_string() &&
                     tree.dialect.has(kPromoteStringsCastsUnaryOperands);
  return casts ? cast_child(expr, 0, kDouble, tree) : expr;
}

}  // namespace

const CoercionRule kPromoteStrings{
    .name = "PromoteStrings",
    .summary =
        "A string in arithmetic becomes a DOUBLE. A string in a comparison takes the other side's "
        "type.",
    .example =
        "SET spark.sql.ansi.enabled=false;\n"
        "SELECT '1' + 1",
    .rewrite = promote_strings,
};

}  // namespace sqlexplain
