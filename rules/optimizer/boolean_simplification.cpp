#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/meaning_set.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Repeated operands anywhere in a chain of AND, or of OR, are dropped.
constexpr Behavior kDropsRepeatedOperands{since(v3_2)};
constexpr Behavior kNegatesNullTests{since(v3_0)};

Fn dual(Fn connective) { return connective == Fn::And ? Fn::Or : Fn::And; }

Fn opposite(Fn test) {
  switch (test) {
    case Fn::Less: return Fn::GreaterOrEqual;
    case Fn::LessOrEqual: return Fn::Greater;
    case Fn::Greater: return Fn::LessOrEqual;
    case Fn::GreaterOrEqual: return Fn::Less;
    case Fn::IsNull: return Fn::IsNotNull;
    case Fn::IsNotNull: return Fn::IsNull;
    case Fn::IsUnknown: return Fn::IsNotNull;
    case Fn::IsNotUnknown: return Fn::IsNull;
    default: return Fn::None;
  }
}

/// Whether `other` means NOT `expr`.
bool is_negation_of(ExprRef other, ExprRef expr, Tree& tree) {
  const bool possible = is_call(other, Fn::Not) || opposite(call_id(other)) != Fn::None;
  return possible && same_meaning(negation(tree, expr), other, tree.dialect);
}

/// For `known AND (NOT known OR rest)` and its dual, the rest. Otherwise null.
ExprRef rest_given(ExprRef known, ExprRef choice, Fn id, Tree& tree) {
  if (known->nullable || !is_call(choice, dual(id))) return nullptr;
  if (is_negation_of(choice->children[0], known, tree)) return choice->children[1];
  return is_negation_of(choice->children[1], known, tree) ? choice->children[0] : nullptr;
}

ExprRef without_repeats(ExprRef expr, Fn id, Tree& tree) {
  if (!tree.dialect.has(kDropsRepeatedOperands)) return expr;
  const ExprVector operands = operands_of(expr, id);
  const MeaningSet distinct(tree.dialect, operands);
  return distinct.items().size() == operands.size() ? expr : balanced(tree, id, distinct.items());
}

/// `(a OR b) AND (a OR c)` is `a OR (b AND c)`, and the same with the two swapped.
ExprRef factor_out(ExprRef expr, Fn id, Tree& tree) {
  ExprVector left = operands_of(expr->children[0], dual(id));
  const ExprVector all_right = operands_of(expr->children[1], dual(id));
  const MeaningSet in_right(tree.dialect, all_right);
  ExprVector common = take_if(left, [&](ExprRef item) { return in_right.contains(item); });
  if (common.empty()) return without_repeats(expr, id, tree);
  const ExprVector right = MeaningSet(tree.dialect, common).missing(all_right);
  if (!left.empty() && !right.empty()) {
    common.push_back(chain(tree, id, {chain(tree, dual(id), left), chain(tree, dual(id), right)}));
  }
  return chain(tree, dual(id), common);
}

ExprRef simplify_connective(ExprRef expr, Fn id, Tree& tree) {
  const ExprRef left = expr->children[0];
  const ExprRef right = expr->children[1];
  const bool decisive = id == Fn::Or;
  if (is_truth(left, !decisive) || is_truth(right, decisive)) return right;
  if (is_truth(right, !decisive) || is_truth(left, decisive)) return left;
  for (const auto& [plain, negated] : {std::pair(left, right), std::pair(right, left)}) {
    if (!is_negation_of(negated, plain, tree)) continue;
    return make_call(
        tree, Fn::If,
        {null_test(tree, plain), tree.null_literal(kBoolean), tree.boolean_literal(decisive)});
  }
  if (same_meaning(left, right, tree.dialect)) return left;
  if (const ExprRef rest = rest_given(left, right, id, tree)) return chain(tree, id, {left, rest});
  if (const ExprRef rest = rest_given(right, left, id, tree)) return chain(tree, id, {rest, right});
  return factor_out(expr, id, tree);
}

ExprRef simplify_negation(ExprRef expr, Tree& tree) {
  const ExprRef operand = expr->children[0];
  if (const Value* truth = literal_value(operand, kBoolean)) {
    return tree.boolean_literal(!truth->boolean());
  }
  const Fn id = call_id(operand);
  if (id == Fn::Not) return operand->children[0];
  if (id == Fn::And || id == Fn::Or) {
    return make_call(tree, dual(id),
                     mapped(operand->children, [&](ExprRef item) { return negation(tree, item); }));
  }
  if (operand->children.size() == 1 && !tree.dialect.has(kNegatesNullTests)) return expr;
  return opposite(id) == Fn::None ? expr : make_call(tree, opposite(id), operand->children);
}

ExprRef simplify_boolean(ExprRef expr, RuleContext& context) {
  const Fn id = call_id(expr);
  if (id == Fn::Not) return simplify_negation(expr, context.tree);
  return id == Fn::And || id == Fn::Or ? simplify_connective(expr, id, context.tree) : expr;
}

}  // namespace

const Rule kBooleanSimplification{
    .name = "BooleanSimplification",
    .summary =
        "Drops TRUE, FALSE and repeats from AND and OR, takes out common factors, and moves NOT "
        "inward.",
    .example = "SELECT NOT id > 1 FROM range(3)",
    .needs = kAny<Call>,
    .walk = Walk::Down,
    .rewrite = expressions_up<simplify_boolean>,
};

}  // namespace sqlexplain::optimizer
