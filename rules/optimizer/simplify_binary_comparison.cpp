#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

constexpr Behavior kFiltersTellOfNulls{since(v3_0)};
/// `b = true` is `b`.
constexpr Behavior kDropsComparisonsWithTruth{since(v3_3)};

/// Whether the operator is a filter that drops the rows where the value is NULL.
bool requires_not_null(PlanRef plan, ExprRef value) {
  return plan->is<Filter>() && plan->tree->dialect.has(kFiltersTellOfNulls) &&
         any_of(conjuncts(plan->expressions[0]), [&](ExprRef test) {
           return is_call(test, Fn::IsNotNull) &&
                  same_meaning(test->children[0], value, plan->tree->dialect);
         });
}

ExprRef without_truth(ExprRef expr, Tree& tree) {
  for (std::size_t side = 0; is_equality(expr) && side < 2; ++side) {
    const ExprRef value = expr->children[side];
    const Value* truth = literal_value(expr->children[1 - side], kBoolean);
    if (truth != nullptr && (is_call(expr, Fn::Equal) || !value->nullable))
      return truth->boolean() ? value : negation(tree, value);
  }
  return expr;
}

PlanRef simplify_binary_comparison(PlanRef plan, RuleContext& context) {
  return transform_expressions_up(plan, kAny<Call>, [&](ExprRef expr) {
    if (!has_trait(expr, Trait::Comparison, context.dialect)) return expr;
    const ExprRef value = expr->children[0];
    if (!same_meaning(value, expr->children[1], context.dialect))
      return context.dialect.has(kDropsComparisonsWithTruth) ? without_truth(expr, context.tree)
                                                             : expr;
    if (expr->nullable && !requires_not_null(plan, value)) return expr;
    return context.tree.boolean_literal(!is_call(expr, Fn::Less) && !is_call(expr, Fn::Greater));
  });
}

}  // namespace

const Rule kSimplifyBinaryComparison{
    .name = "SimplifyBinaryComparison",
    .summary = "Decides a comparison of a value with itself, unless the value can be NULL.",
    .example = "SELECT id = id FROM range(3)",
    .needs = kAny<Call>,
    .walk = Walk::Down,
    .rewrite = simplify_binary_comparison,
};

}  // namespace sqlexplain::optimizer
