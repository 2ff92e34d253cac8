#include "dialect/behaviors.hpp"
#include "functions/case_when.hpp"
#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

ExprRef null_as_false(ExprRef expr, Tree& tree) {
  if (expr->type != kBoolean) return expr;
  if (is_null_literal(expr)) return tree.boolean_literal(false);
  const Fn id = call_id(expr);
  if (id != Fn::And && id != Fn::Or && id != Fn::If && id != Fn::CaseWhen) return expr;
  ExprVector operands =
      mapped(expr->children, [&](ExprRef operand) { return null_as_false(operand, tree); });
  if (id == Fn::CaseWhen && operands.size() % 2 == 0 &&
      tree.dialect.has(behavior::kMissingElseIsNull)) {
    operands.push_back(tree.boolean_literal(false));
  }
  return Exprs(operands) == expr->children ? expr : make_call(tree, id, operands);
}

/// Whether NULL and FALSE have the same effect as this operand, like the `c` of `if(c, a, b)`.
bool is_tested(ExprRef expr, std::size_t index, const Dialect& dialect) {
  switch (call_id(expr)) {
    case Fn::If:
    case Fn::CaseWhen: return !is_case_value(index, expr->children.size());
    case Fn::NullSafeEqual:
      return dialect.has(behavior::kBooleanChoicesCollapse) &&
             is_truth(expr->children[1 - index], true);
    default:
      return expr->children[index]->is<Lambda>() && has_trait(expr, Trait::FiltersItems, dialect);
  }
}

ExprRef replace_in_tests(ExprRef expr, RuleContext& context) {
  Tree& tree = context.tree;
  std::size_t index = 0;
  return map_children(expr, tree, [&](ExprRef operand) {
    if (!is_tested(expr, index++, context.dialect)) return operand;
    if (!operand->is<Lambda>()) return null_as_false(operand, tree);
    return tree.with(operand, &Lambda::body, null_as_false(operand->get<Lambda>().body, tree));
  });
}

/// Spark skips a plan without a boolean literal, a NULL or a set, even if it has a missing ELSE.
bool draws_attention(PlanRef plan) {
  bool found = false;
  for_each_with_subqueries(plan, [&](PlanRef node) {
    for_each_expression(node, kEverything, [&](ExprRef expr) {
      found = found || is_call(expr, Fn::InSet) ||
              (is_literal(expr) && (expr->nullable || expr->type == kBoolean));
    });
  });
  return found;
}

PlanRef replace_null_with_false_in_predicate(PlanRef plan, RuleContext& context) {
  const PlanRef result =
      plan->is<Filter>() || plan->is<Join>()
          ? map_expressions(plan, [&](ExprRef test) { return null_as_false(test, context.tree); })
          : expressions_down<replace_in_tests>(plan, context);
  return result != plan && draws_attention(plan) ? result : plan;
}

}  // namespace

const Rule kReplaceNullWithFalseInPredicate{
    .name = "ReplaceNullWithFalseInPredicate",
    .summary = "Turns NULL into FALSE in a condition, where both have the same effect.",
    .example = "SELECT * FROM range(3) WHERE id = 1 OR NULL",
    .needs = kAny<Literal, Call>,
    .walk = Walk::Down,
    .rewrite = replace_null_with_false_in_predicate,
};

}  // namespace sqlexplain::optimizer
