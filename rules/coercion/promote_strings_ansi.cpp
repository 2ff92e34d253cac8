#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

ExprRef promote_strings_ansi(ExprRef expr, Tree& tree) {
  const Exprs operands = expr->children;
  if (has_trait(expr, Trait::BinaryOperator, tree.dialect)) {
    const Type common = ansi_string_promotion(operands[0]->type, operands[1]->type);
    return common ? promote_operands(expr, common, tree) : expr;
  }
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const Type target = operands[i]->type.is_string() ? type_for_string_operand(expr, i) : Type();
    if (target) return cast_child(expr, i, target, tree);
  }
  return expr;
}

}  // namespace

const CoercionRule kPromoteStringsAnsi{
    .name = "PromoteStrings",
    .summary =
        "In ANSI mode, a string meets an integer as BIGINT, a fraction as DOUBLE, and other values "
        "as their own type.",
    .example =
        "SET spark.sql.ansi.enabled=true;\n"
        "SELECT '1' + 1",
    .rewrite = promote_strings_ansi,
};

}  // namespace sqlexplain
