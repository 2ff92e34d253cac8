#include "rules/optimizer/support/predicates.hpp"

#include "functions/semantics.hpp"

namespace sqlexplain::optimizer {
namespace {

bool is_correlated(ExprRef expr) { return expr->is<Subquery>() && !expr->children.empty(); }

}  // namespace

bool is_truth(ExprRef expr, bool truth) {
  const Value* value = literal_value(expr, kBoolean);
  return value != nullptr && value->boolean() == truth;
}

bool passes_null_on(ExprRef expr, const Dialect& dialect) {
  return expr->is<Cast>() || expr->is<GetField>() ||
         has_trait(expr, Trait::NullIntolerant, dialect);
}

Fn mirrored(Fn comparison) {
  switch (comparison) {
    case Fn::Less: return Fn::Greater;
    case Fn::LessOrEqual: return Fn::GreaterOrEqual;
    case Fn::Greater: return Fn::Less;
    case Fn::GreaterOrEqual: return Fn::LessOrEqual;
    default: return comparison;
  }
}

ExprVector conjuncts(ExprRef condition) {
  return condition == nullptr ? ExprVector() : operands_of(condition, Fn::And);
}

ExprRef chain(Tree& tree, Fn id, Exprs operands) {
  if (operands.empty()) return nullptr;
  ExprRef result = operands.front();
  for (const ExprRef operand : operands.drop(1)) result = make_call(tree, id, {result, operand});
  return result;
}

PlanRef filter_by(Exprs conditions, PlanRef plan) {
  Tree& tree = *plan->tree;
  return conditions.empty() ? plan : tree.make(Filter{conjunction(tree, conditions), plan});
}

ExprVector take_if(ExprVector& exprs, FunctionRef<bool(ExprRef)> test) {
  ExprVector taken;
  ExprVector left;
  for (const ExprRef expr : exprs) (test(expr) ? taken : left).push_back(expr);
  exprs = std::move(left);
  return taken;
}

bool has_correlated_subquery(ExprRef expr) {
  return find(expr, kAny<Subquery>, is_correlated) != nullptr;
}

bool has_correlated_scalar_subquery(ExprRef expr) {
  return find(expr, kAny<Subquery>, [](ExprRef node) {
           return is_correlated(node) && node->get<Subquery>().kind == SubqueryKind::Scalar;
         }) != nullptr;
}

bool fits_join_condition(ExprRef expr) {
  if (!expr->deterministic() || expr->has(kAny<InSubquery, OuterReference>)) return false;
  return !has_correlated_subquery(expr);
}

}  // namespace sqlexplain::optimizer
