#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

ExprRef push_null_test(ExprRef expr, RuleContext& context) {
  const Fn test = call_id(expr);
  if (test != Fn::IsNull && test != Fn::IsNotNull) return expr;
  const ExprRef operand = expr->children[0];
  const bool orders = has_trait(operand, Trait::Comparison, context.dialect) &&
                      !is_equality(operand) && operand->deterministic();
  if (!orders && !is_call(operand, Fn::Not)) return expr;
  return chain(context.tree, test == Fn::IsNull ? Fn::Or : Fn::And,
               mapped(operand->children,
                      [&](ExprRef part) { return make_call(context.tree, test, {part}); }));
}

}  // namespace

const Rule kNullDownPropagation{
    .name = "NullDownPropagation",
    .summary = "Tests the operands of NOT or `<` for NULL, in place of the result.",
    .example = "SELECT (id / id < 1) IS NULL FROM range(3)",
    .needs = kAny<Call>,
    .walk = Walk::Down,
    .rewrite = expressions_down<push_null_test>,
};

}  // namespace sqlexplain::optimizer
