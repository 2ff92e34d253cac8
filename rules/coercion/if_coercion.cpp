#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

ExprRef if_coercion(ExprRef expr, Tree& tree) {
  if (!is_call(expr, Fn::If)) return expr;
  const ExprRef condition = expr->children[0];
  const ExprRef yes = expr->children[1];
  const ExprRef no = expr->children[2];
  if (!tree.same_type(yes->type, no->type)) {
    const Type common = wider_type(yes->type, no->type, tree);
    if (!common) return expr;
    return tree.with_children(
        expr, {condition, tree.cast_if_needed(yes, common), tree.cast_if_needed(no, common)});
  }
  if (!condition->type.is_null()) return expr;
  if (condition->is<Literal>())
    return tree.with_children(expr, {tree.null_literal(kBoolean), yes, no});
  return cast_child(expr, 0, kBoolean, tree);
}

}  // namespace

const CoercionRule kIfCoercion{
    .name = "IfCoercion",
    .summary = "The two values of IF get one common type, and a NULL condition becomes a boolean.",
    .example = "SELECT if(true, 1, 2.5)",
    .rewrite = if_coercion,
};

}  // namespace sqlexplain
