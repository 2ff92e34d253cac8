#include "base/text.hpp"
#include "functions/expansions.hpp"
#include "functions/internal_calls.hpp"
#include "functions/java_calls.hpp"
#include "functions/shared_operand.hpp"
#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// An operand that is used twice gets a name, which RewriteWithExpression then deals with.
constexpr Behavior kNamesSharedOperands{since(v4_0)};
constexpr Behavior kArithmeticHasTryMode{since(v3_4)};

ExprRef replace_expression(ExprRef expr, RuleContext& context);

/// Whether Spark gives the `try_` function a mode of the plain one, and no `tryeval` around it.
bool catches_for_itself(const Call& call, const Dialect& dialect) {
  if (call.function->name.find("url") != std::string_view::npos) return true;
  return dialect.has(kArithmeticHasTryMode) && call.held.value.size() == 2 &&
         all_of(call.held.value, [](ExprRef operand) { return operand->type.is_numeric(); });
}

ExprRef as_java_call(ExprRef expr, RuleContext& context) {
  const auto [call, is_exact] = rows::java_call_for(expr->get<Call>(), context.tree);
  if (!is_exact && !call->foldable) {
    note_gap(context, expr->span,
             formatted("the Java call that Spark makes of {} is not modelled",
                       expr->get<Call>().function->name));
  }
  return call != nullptr ? call : expr;
}

/// The replacement of a call, as a `with` if it has a shared operand.
ExprRef replacement_of(ExprRef call, RuleContext& context) {
  Tree& tree = context.tree;
  ExprRef operand = nullptr;
  ExprRef column = nullptr;
  const auto with_names = [&](const auto& self, ExprRef expr) -> ExprRef {
    if (rows::is_shared_operand(expr)) {
      if (operand == nullptr) {
        operand = replace_expression(expr->children[0], context);
        column = tree.column("", operand->type, operand->nullable);
      }
      return tree.make(Call{&builtin(Fn::CommonOperand, tree.dialect), {}, {{column}}});
    }
    if (expr->is<Call>() && expr->get<Call>().function->replacement != nullptr) return expr;
    return map_children(expr, tree, [&](ExprRef child) { return self(self, child); });
  };
  const ExprRef written = call->children[0];
  const ExprRef body = replace_expression(
      tree.dialect.has(kNamesSharedOperands) ? with_names(with_names, written) : written, context);
  if (is_call_of(body, "tryeval") && catches_for_itself(call->get<Call>(), tree.dialect))
    return rows::printed_as(body->get<Call>(), "{0}", tree, Trait::NullIntolerant);
  if (operand == nullptr) return body;
  return tree.make(Call{&builtin(Fn::With, tree.dialect), {body, operand}, {{column}}});
}

ExprRef replace_expression(ExprRef expr, RuleContext& context) {
  if (!expr->has(kAny<AggregateCall, Call>)) return expr;
  Tree& tree = context.tree;
  const ScopedValue at(tree.origin, expr->span);
  if (const auto* call = expr->as<Call>()) {
    if (call->function->replacement != nullptr) return replacement_of(expr, context);
    if (is_internal(expr, InternalCall::FunctionBody))
      return replace_expression(expr->children[0], context);
    if (const ExprRef expanded = rows::expansion_of(*call, tree))
      return replace_expression(expanded, context);
  }
  expr =
      map_children(expr, tree, [&](ExprRef child) { return replace_expression(child, context); });
  switch (call_id(expr)) {
    case Fn::CountIf: {
      const ExprRef unless_false =
          make_call(tree, "nullif", {expr->children[0], tree.boolean_literal(false)});
      return make_call(tree, Fn::Count, {replacement_of(unless_false, context)});
    }
    // Where nothing expands it, `every(b)` becomes `min(b)` but keeps its name in the plan.
    case Fn::BoolAnd: return tree.with(expr, &Call::function, &builtin(Fn::Min, tree.dialect));
    case Fn::BoolOr: return tree.with(expr, &Call::function, &builtin(Fn::Max, tree.dialect));
    default: return expr->is<Call>() ? as_java_call(expr, context) : expr;
  }
}

PlanRef replace_all(PlanRef plan, RuleContext& context) {
  return map_expressions(plan, [&](ExprRef expr) { return replace_expression(expr, context); });
}

}  // namespace

const Rule kReplaceExpressions{
    .name = "ReplaceExpressions",
    .summary = "Replaces a function such as `nvl` by the expression that it stands for.",
    .example = "SELECT nvl(id, 0) FROM range(3)",
    .needs = kAny<AggregateCall, Call>,
    .walk = Walk::Down,
    .rewrite = replace_all,
};

}  // namespace sqlexplain::optimizer
