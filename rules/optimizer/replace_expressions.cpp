#include "functions/shared_operand.hpp"
#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// An operand that is used twice gets a name, which RewriteWithExpression then deals with.
constexpr Behavior kNamesSharedOperands{since(v4_0)};

ExprRef replace(ExprRef expr, Tree& tree);

/// The replacement of a call, as a `with` if it has a shared operand.
ExprRef replacement_of(ExprRef call, Tree& tree) {
  ExprRef operand = nullptr;
  ExprRef column = nullptr;
  const auto with_names = [&](const auto& self, ExprRef expr) -> ExprRef {
    if (rows::is_shared_operand(expr)) {
      if (operand == nullptr) {
        operand = replace(expr->children[0], tree);
        column = tree.column("", operand->type, operand->nullable);
      }
      return tree.make(Call{&builtin(Fn::CommonOperand, tree.dialect), {}, {{column}}});
    }
    if (expr->is<Call>() && expr->get<Call>().function->replacement != nullptr) return expr;
    return map_children(expr, tree, [&](ExprRef child) { return self(self, child); });
  };
  const ExprRef written = call->children[0];
  const ExprRef body = replace(
      tree.dialect.has(kNamesSharedOperands) ? with_names(with_names, written) : written, tree);
  if (operand == nullptr) return body;
  return tree.make(Call{&builtin(Fn::With, tree.dialect), {body, operand}, {{column}}});
}

ExprRef replace(ExprRef expr, Tree& tree) {
  if (!expr->has(kAny<AggregateCall, Call>)) return expr;
  const ScopedValue at(tree.origin, expr->span);
  if (expr->is<Call>() && expr->get<Call>().function->replacement != nullptr)
    return replacement_of(expr, tree);
  expr = map_children(expr, tree, [&](ExprRef child) { return replace(child, tree); });
  switch (call_id(expr)) {
    case Fn::CountIf: {
      const ExprRef unless_false =
          make_call(tree, "nullif", {expr->children[0], tree.boolean_literal(false)});
      return make_call(tree, Fn::Count, {replacement_of(unless_false, tree)});
    }
    // `every(b)` becomes `min(b)`, but keeps its name in the plan.
    case Fn::BoolAnd: return tree.with(expr, &Call::function, &builtin(Fn::Min, tree.dialect));
    case Fn::BoolOr: return tree.with(expr, &Call::function, &builtin(Fn::Max, tree.dialect));
    default: return expr;
  }
}

PlanRef replace_all(PlanRef plan, RuleContext& context) {
  return map_expressions(plan, [&](ExprRef expr) { return replace(expr, context.tree); });
}

}  // namespace

const Rule kReplaceExpressions{
    .name = "ReplaceExpressions",
    .summary = "Replaces a function such as `nvl` by the expression that it stands for.",
    .example = "SELECT nvl(id, 0) FROM range(3)",
    .needs = kAny<AggregateCall> | Pattern::Replaceable,
    .walk = Walk::Down,
    .rewrite = replace_all,
};

}  // namespace sqlexplain::optimizer
