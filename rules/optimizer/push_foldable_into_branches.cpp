#include "functions/case_when.hpp"
#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

bool enters_branches(ExprRef expr, const Dialect& dialect) {
  switch (call_id(expr)) {
    case Fn::DateAddInterval:
    case Fn::DateAddYearMonth:
    case Fn::TimestampAddYearMonth:
    case Fn::TimeAdd: return true;
    case Fn::Hour:
    case Fn::Minute:
    case Fn::Second: return false;
    default:
      return expr->is<Cast>() || expr->is<GetField>() ||
             has_trait(expr, Trait::Comparison | Trait::Arithmetic | Trait::DateField, dialect) ||
             has_trait(expr, Trait::EntersBranches, dialect);
  }
}

/// Moving in gains something only if it leaves at most one branch to compute.
bool is_mostly_constant_choice(ExprRef expr) {
  if (!is_call(expr, Fn::If) && !is_call(expr, Fn::CaseWhen)) return false;
  return filtered(case_values(expr->children), [](ExprRef value) {
           return !value->foldable;
         }).size() < 2;
}

ExprRef move_inside(ExprRef expr, std::size_t side, Tree& tree) {
  const ExprRef choice = expr->children[side];
  ExprVector arguments = choice->children.to_vector();
  if (arguments.size() % 2 == 0) arguments.push_back(tree.null_literal(choice->type));
  ExprVector operands = expr->children.to_vector();
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!is_case_value(i, arguments.size())) continue;
    operands[side] = arguments[i];
    arguments[i] = tree.with_children(expr, operands);
  }
  return make_call(tree, call_id(choice), arguments);
}

ExprRef push_into_branches(ExprRef expr, RuleContext& context) {
  const Exprs operands = expr->children;
  for (std::size_t side = 0; side < operands.size() && operands.size() <= 2; ++side) {
    if (is_mostly_constant_choice(operands[side]) &&
        (operands.size() == 1 || operands[1 - side]->foldable) &&
        enters_branches(expr, context.dialect)) {
      return move_inside(expr, side, context.tree);
    }
  }
  return expr;
}

}  // namespace

const Rule kPushFoldableIntoBranches{
    .name = "PushFoldableIntoBranches",
    .summary = "Moves an operation into the branches of IF or CASE, where it can then be computed.",
    .example = "SELECT if(id > 0, 1, 2) + 10 FROM range(3)",
    .needs = kAny<Call>,
    .walk = Walk::Down,
    .rewrite = expressions_up<push_into_branches>,
};

}  // namespace sqlexplain::optimizer
