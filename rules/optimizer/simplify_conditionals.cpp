#include "dialect/behaviors.hpp"
#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

constexpr Behavior kChoicesBecomeConnectives{since(v3_1)};

bool never_holds(ExprRef condition) {
  return is_null_literal(condition) || is_truth(condition, false);
}

/// `if(c, true, false)` is `c <=> true`, or just `c`. Null for other values.
ExprRef as_condition(ExprRef condition, ExprRef then, ExprRef otherwise, Tree& tree) {
  if (!tree.dialect.has(behavior::kBooleanChoicesCollapse)) return nullptr;
  const bool direct = is_truth(then, true) && is_truth(otherwise, false);
  if (!direct && !(is_truth(then, false) && is_truth(otherwise, true))) return nullptr;
  const ExprRef holds = condition->nullable ? make_call(tree, Fn::NullSafeEqual,
                                                        {condition, tree.boolean_literal(true)})
                                            : condition;
  return direct ? holds : negation(tree, holds);
}

/// `if(c, NULL, false)` is `c AND NULL`, and likewise with TRUE. Null for other values.
ExprRef as_connective(ExprRef condition, ExprRef then, ExprRef otherwise, Tree& tree) {
  if (!tree.dialect.has(kChoicesBecomeConnectives)) return nullptr;
  const bool null_first = is_null_literal(then);
  const ExprRef null = null_first ? then : otherwise;
  const Value* truth = literal_value(null_first ? otherwise : then, kBoolean);
  if (condition->nullable || truth == nullptr || !is_null_literal(null)) return nullptr;
  const ExprRef test = truth->boolean() == null_first ? negation(tree, condition) : condition;
  return make_call(tree, truth->boolean() ? Fn::Or : Fn::And, {test, null});
}

ExprRef simplify_if(ExprRef expr, Tree& tree) {
  const ExprRef condition = expr->children[0];
  const ExprRef then = expr->children[1];
  const ExprRef otherwise = expr->children[2];
  if (is_truth(condition, true)) return then;
  if (never_holds(condition)) return otherwise;
  if (const ExprRef test = as_condition(condition, then, otherwise, tree)) return test;
  if (condition->deterministic() && same_meaning(then, otherwise, tree.dialect)) return then;
  const ExprRef connective = as_connective(condition, then, otherwise, tree);
  return connective != nullptr ? connective : expr;
}

/// Conditions and values in turn, and the ELSE value or null.
struct Case {
  Exprs branches;
  ExprRef otherwise = nullptr;
};

ExprRef build_case(const Case& parts, Type type, Tree& tree) {
  if (parts.branches.empty()) {
    return parts.otherwise != nullptr ? parts.otherwise : tree.null_literal(type);
  }
  ExprVector arguments = parts.branches.to_vector();
  if (parts.otherwise != nullptr) arguments.push_back(parts.otherwise);
  return make_call(tree, Fn::CaseWhen, arguments);
}

/// Null if no condition is a literal.
ExprRef without_decided_branches(const Case& parts, Type type, Tree& tree) {
  ExprVector possible;
  for (std::size_t i = 0; i < parts.branches.size(); i += 2) {
    if (!never_holds(parts.branches[i])) append(possible, parts.branches.drop(i).take(2));
  }
  if (possible.size() < parts.branches.size()) {
    return build_case({possible, parts.otherwise}, type, tree);
  }
  for (std::size_t i = 0; i < parts.branches.size(); i += 2) {
    if (!is_truth(parts.branches[i], true)) continue;
    return i == 0 ? parts.branches[1] : build_case({parts.branches.take(i + 2)}, type, tree);
  }
  return nullptr;
}

/// If every branch gives the ELSE value, only nondeterministic conditions are left to compute.
ExprRef without_equal_branches(const Case& parts, Type type, Tree& tree) {
  if (parts.otherwise == nullptr && !tree.dialect.has(behavior::kMissingElseIsNull)) return nullptr;
  const ExprRef value = parts.otherwise != nullptr ? parts.otherwise : tree.null_literal(type);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < parts.branches.size(); i += 2) {
    if (!same_meaning(parts.branches[i + 1], value, tree.dialect)) return nullptr;
    if (!parts.branches[i]->deterministic()) kept = i + 2;
  }
  return build_case({parts.branches.take(kept), parts.otherwise}, type, tree);
}

ExprRef simplify_case(ExprRef expr, Tree& tree) {
  const Exprs all = expr->children;
  const Case parts{all.take(all.size() / 2 * 2), all.size() % 2 == 1 ? all.back() : nullptr};
  if (all.size() == 3) {
    if (const ExprRef test = as_condition(all[0], all[1], all[2], tree)) return test;
  }
  if (const ExprRef result = without_decided_branches(parts, expr->type, tree)) return result;
  if (const ExprRef result = without_equal_branches(parts, expr->type, tree)) return result;
  const bool idle_else = parts.otherwise != nullptr && is_null_literal(parts.otherwise) &&
                         tree.dialect.has(behavior::kMissingElseIsNull);
  return idle_else ? build_case({parts.branches}, expr->type, tree) : expr;
}

ExprRef simplify_conditional(ExprRef expr, RuleContext& context) {
  if (is_call(expr, Fn::If)) return simplify_if(expr, context.tree);
  return is_call(expr, Fn::CaseWhen) ? simplify_case(expr, context.tree) : expr;
}

}  // namespace

const Rule kSimplifyConditionals{
    .name = "SimplifyConditionals",
    .summary = "Drops the branches of IF and CASE that cannot be taken or make no difference.",
    .example = "SELECT if(true, id, 0) FROM range(3)",
    .needs = kAny<Call>,
    .walk = Walk::Down,
    .rewrite = expressions_up<simplify_conditional>,
};

}  // namespace sqlexplain::optimizer
