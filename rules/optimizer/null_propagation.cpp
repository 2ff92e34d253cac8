#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// `coalesce` ends at its first argument that is never NULL.
constexpr Behavior kCutsCoalesceShort{since(v3_3)};
/// In ANSI mode, NULL IN (subquery) is false if the subquery has no rows.
constexpr Behavior kNullInNothingIsFalse{since(v4_0)};

ExprRef zero_count(Tree& tree) { return tree.cast(tree.int_literal(0, kLong), kLong); }

ExprRef simplify_count(ExprRef expr, Tree& tree) {
  const AggregateCall& call = expr->get<AggregateCall>();
  if (!is_call(call.function, Fn::Count)) return expr;
  const Exprs counted = call.function->children;
  if (all_of(counted, is_null_literal)) return zero_count(tree);
  if (call.distinct || any_of(counted, is_nullable)) return expr;
  return tree.with(expr, &AggregateCall::function,
                   make_call(tree, Fn::Count, {tree.int_literal(1)}));
}

ExprRef simplify_coalesce(ExprRef expr, Tree& tree) {
  ExprVector kept = filtered(expr->children, [](ExprRef item) { return !is_null_literal(item); });
  if (kept.empty()) return tree.null_literal(expr->type);
  if (kept.size() == 1) return kept[0];
  const auto certain = std::find_if_not(kept.begin(), kept.end(), is_nullable);
  if (certain != kept.end() && tree.dialect.has(kCutsCoalesceShort))
    kept.erase(certain + 1, kept.end());
  return kept.size() == expr->children.size() ? expr : make_call(tree, Fn::Coalesce, kept);
}

ExprRef propagate_null(ExprRef expr, RuleContext& context) {
  Tree& tree = context.tree;
  const Exprs operands = expr->children;
  if (expr->is<AggregateCall>()) return simplify_count(expr, tree);
  // `count(NULL) OVER (…)`, whose function has just become a cast of 0.
  if (expr->is<WindowCall>() && operands[0]->is<Cast>()) return zero_count(tree);
  if (expr->is<InSubquery>() && operands.size() == 2 && is_null_literal(operands[0])) {
    const ExprRef unknown = tree.null_literal(kBoolean);
    if (!context.dialect.has(kNullInNothingIsFalse) || !context.dialect.ansi()) return unknown;
    if (!operands[1]->children.empty()) return expr;
    const ExprRef any = tree.make(
        Subquery{SubqueryKind::Exists, operands[1]->get<Subquery>().plan, {}, tree.new_id()});
    return make_call(tree, Fn::If, {any, unknown, tree.boolean_literal(false)});
  }
  switch (call_id(expr)) {
    case Fn::IsNull:
    case Fn::IsUnknown: return operands[0]->nullable ? expr : tree.boolean_literal(false);
    case Fn::IsNotNull:
    case Fn::IsNotUnknown: return operands[0]->nullable ? expr : tree.boolean_literal(true);
    case Fn::NullSafeEqual:
      if (is_null_literal(operands[0])) return null_test(tree, operands[1]);
      return is_null_literal(operands[1]) ? null_test(tree, operands[0]) : expr;
    case Fn::Coalesce: return simplify_coalesce(expr, tree);
    case Fn::In: return is_null_literal(operands[0]) ? tree.null_literal(kBoolean) : expr;
    default:
      return any_of(operands, is_null_literal) && passes_null_on(expr, context.dialect)
                 ? tree.null_literal(expr->type)
                 : expr;
  }
}

}  // namespace

const Rule kNullPropagation{
    .name = "NullPropagation",
    .summary = "Replaces what a NULL literal, or a column that is never NULL, already decides.",
    .example = "SELECT id + NULL FROM range(3)",
    .needs = kOperations,
    .walk = Walk::Down,
    .rewrite = expressions_up<propagate_null>,
};

}  // namespace sqlexplain::optimizer
