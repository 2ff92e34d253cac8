#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

ExprRef count_of_true(ExprRef condition, Tree& tree) {
  const ExprRef is_false = make_call(tree, Fn::Equal, {condition, tree.boolean_literal(false)});
  return make_call(tree, Fn::Count,
                   {make_call(tree, Fn::If, {is_false, tree.null_literal(kBoolean), condition})});
}

ExprRef replace(ExprRef expr, RuleContext& context) {
  const auto* call = expr->as<Call>();
  if (call == nullptr) return expr;
  if (call->function->replacement != nullptr) return call->arguments[0];
  switch (call->function->id) {
    case Fn::CountIf: return count_of_true(call->arguments[0], context.tree);
    case Fn::BoolAnd: return make_call(context.tree, Fn::Min, call->arguments);
    case Fn::BoolOr: return make_call(context.tree, Fn::Max, call->arguments);
    default: return expr;
  }
}

}  // namespace

const Rule kReplaceExpressions{
    .name = "ReplaceExpressions",
    .summary = "Replaces a function such as `nvl` by the expression that it stands for.",
    .needs = kAny<AggregateCall> | Pattern::Replaceable,
    .walk = Walk::Down,
    .rewrite = expressions_up<replace>,
};

}  // namespace sqlexplain::optimizer
