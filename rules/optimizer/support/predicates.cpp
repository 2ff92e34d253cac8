#include "rules/optimizer/support/predicates.hpp"

namespace sqlexplain::optimizer {
namespace {

/// RLIKE counts as a selective filter.
constexpr Behavior kRegexIsSelective{since(v3_2)};
/// Before, Spark knows it only of operators and of a few functions on strings.
constexpr Behavior kKnowsWhichFunctionsPassNull{since(v3_1)};

bool is_correlated(ExprRef expr) { return expr->is<Subquery>() && !expr->children.empty(); }

}  // namespace

bool is_truth(ExprRef expr, bool truth) {
  const Value* value = literal_value(expr, kBoolean);
  return value != nullptr && value->boolean() == truth;
}

bool is_choice(ExprRef expr) {
  const Fn id = call_id(expr);
  return id == Fn::If || id == Fn::CaseWhen || id == Fn::Coalesce || id == Fn::NaNvl;
}

bool passes_null_on(ExprRef expr, const Dialect& dialect) {
  if (expr->is<Cast>() || expr->is<GetField>()) return true;
  if (!has_trait(expr, Trait::NullIntolerant, dialect)) return false;
  constexpr Fn kAlwaysKnown[] = {Fn::Abs,      Fn::ArrayItem, Fn::Contains,   Fn::EndsWith,
                                 Fn::Like,     Fn::MapValue,  Fn::Negative,   Fn::Not,
                                 Fn::Positive, Fn::RLike,     Fn::StartsWith, Fn::Substring};
  return dialect.has(kKnowsWhichFunctionsPassNull) ||
         has_trait(expr, Trait::Arithmetic | Trait::Comparison, dialect) ||
         contains(kAlwaysKnown, call_id(expr));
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
  std::size_t left = 0;
  for (const ExprRef expr : exprs) (test(expr) ? taken.emplace_back() : exprs[left++]) = expr;
  exprs.resize(left);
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

ExprVector aggregate_calls(Exprs exprs) {
  ExprVector calls;
  for (const ExprRef expr : exprs) {
    for_each(expr, kAny<AggregateCall>, [&](ExprRef node) {
      if (node->is<AggregateCall>()) calls.push_back(node);
    });
  }
  return calls;
}

bool is_selective(ExprRef condition, const Dialect& dialect) {
  const auto selective = [&](ExprRef operand) { return is_selective(operand, dialect); };
  switch (call_id(condition)) {
    case Fn::Not:
    case Fn::And: return any_of(condition->children, selective);
    case Fn::Or: return all_of(condition->children, selective);
    case Fn::In:
    case Fn::InSet:
    case Fn::Like:
    case Fn::StartsWith:
    case Fn::EndsWith:
    case Fn::Contains:
    case Fn::LikeAll:
    case Fn::NotLikeAll:
    case Fn::LikeAny:
    case Fn::NotLikeAny: return true;
    case Fn::RLike: return dialect.has(kRegexIsSelective);
    default: return has_trait(condition, Trait::Comparison, dialect);
  }
}

ExprRef balanced(Tree& tree, Fn id, ExprVector operands) {
  while (operands.size() > 1) {
    ExprVector pairs;
    for (std::size_t i = 0; i < operands.size(); i += 2) {
      pairs.push_back(chain(tree, id, Exprs(operands).drop(i).take(2)));
    }
    operands = std::move(pairs);
  }
  return operands[0];
}

}  // namespace sqlexplain::optimizer
