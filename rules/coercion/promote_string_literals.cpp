#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"

namespace sqlexplain {
namespace {

bool is_constant_string(ExprRef expr) { return expr->type.is_string() && expr->foldable; }

ExprRef promote_string_literals(ExprRef expr, Tree& tree) {
  const Exprs operands = expr->children;
  if (!any_of(operands, is_constant_string)) return expr;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const Type target = is_constant_string(operands[i]) ? type_for_string_operand(expr, i) : Type();
    if (target) return cast_child(expr, i, target, tree);
  }
  if (has_trait(expr, Trait::BinaryOperator, tree.dialect)) {
    const Type other = operands[is_constant_string(operands[0]) ? 1 : 0]->type;
    return other.is_atomic() && !other.is_ansi_interval() ? promote_operands(expr, other, tree)
                                                          : expr;
  }
  if (!is_call(expr, Fn::In) || operands[0]->type.is_string()) return expr;
  return tree.with_children(
      expr, mapped(operands, [&](ExprRef item) {
        return is_constant_string(item) ? tree.implicit_cast(item, operands[0]->type) : item;
      }));
}

}  // namespace

const CoercionRule kPromoteStringLiterals{
    .name = "PromoteStringLiterals",
    .summary =
        "In ANSI mode, a constant string takes the type of the operand beside it. Other strings "
        "stay.",
    .example =
        "SET spark.sql.ansi.enabled=true;\n"
        "SELECT '1' + 1",
    .rewrite = promote_string_literals,
};

}  // namespace sqlexplain
