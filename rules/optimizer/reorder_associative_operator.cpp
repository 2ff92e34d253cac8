#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/constants.hpp"
#include "rules/optimizer/support/meaning_set.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Any literal moves to the end, and adding 0 or multiplying by 1 is dropped.
constexpr Behavior kMovesSingleLiterals{since(v4_0)};

/// A grouping expression stays whole, or the aggregate would no longer find it.
void collect_terms(ExprRef expr, Fn id, const MeaningSet& grouping, ExprVector& terms) {
  if (!is_call(expr, id) || grouping.contains(expr)) return terms.push_back(expr);
  for (const ExprRef child : expr->children) collect_terms(child, id, grouping, terms);
}

ExprRef gather_constants(ExprRef expr, const MeaningSet& grouping, RuleContext& context) {
  const Fn id = call_id(expr);
  if (id != Fn::Add && id != Fn::Multiply) return expr;
  if (!expr->type.is_integral() || !expr->deterministic()) return expr;
  ExprVector terms;
  collect_terms(expr, id, grouping, terms);
  Tree& tree = context.tree;
  if (context.dialect.has(kMovesSingleLiterals)) {
    const ExprRef constant = chain(tree, id, take_if(terms, is_literal));
    if (constant == nullptr) return expr;
    const Value* value = literal_value(constant, expr->type);
    if (terms.empty() ||
        (value != nullptr && id == Fn::Multiply && value->integer() == 0 && !expr->nullable))
      return constant;
    if (value == nullptr || value->integer() != (id == Fn::Add ? 0 : 1)) terms.push_back(constant);
    return chain(tree, id, terms);
  }
  const ExprVector constants = take_if(terms, is_foldable);
  if (constants.size() < 2) return expr;
  terms.push_back(folded(chain(tree, id, constants), context));
  return chain(tree, id, terms);
}

PlanRef reorder_associative_operator(PlanRef plan, RuleContext& context) {
  const auto* aggregate = plan->as<Aggregate>();
  const MeaningSet grouping(context.dialect, aggregate != nullptr ? aggregate->grouping : Exprs());
  return transform_expressions_down(
      plan, kAny<Call>, [&](ExprRef expr) { return gather_constants(expr, grouping, context); });
}

}  // namespace

const Rule kReorderAssociativeOperator{
    .name = "ReorderAssociativeOperator",
    .summary = "Gathers the constants of an integer sum or product: `1 + a + 2` becomes `a + 3`.",
    .example = "SELECT 1 + id + 2 FROM range(3)",
    .needs = kAny<Call>,
    .walk = Walk::Down,
    .rewrite = reorder_associative_operator,
};

}  // namespace sqlexplain::optimizer
