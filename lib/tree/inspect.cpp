#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

template <class Ref>
Ref find_first(Ref node, Patterns needs, FunctionRef<bool(Ref)> test) {
  if (!node->has(needs)) return nullptr;
  if (test(node)) return node;
  for (const Ref child : node->children) {
    if (const Ref found = find_first(child, needs, test)) return found;
  }
  return nullptr;
}

template <bool ParentsFirst, class Ref>
void walk(Ref node, Patterns needs, FunctionRef<void(Ref)> visit) {
  if (!node->has(needs)) return;
  if (ParentsFirst) visit(node);
  for (const Ref child : node->children) walk<ParentsFirst>(child, needs, visit);
  if (!ParentsFirst) visit(node);
}

}  // namespace

const Value* literal_value(ExprRef expr, Type type) {
  const auto* literal = expr->as<Literal>();
  if (literal == nullptr || literal->value.is_null()) return nullptr;
  return literal->type == type || (type == kString && literal->type.is_string()) ? &literal->value
                                                                                 : nullptr;
}

bool is_null_literal(ExprRef expr) { return expr->is<Literal>() && expr->nullable; }

std::vector<Type> types_of(Exprs exprs) {
  return mapped(exprs, [](ExprRef expr) { return expr->type; });
}

ExprRef unaliased(ExprRef expr) {
  while (expr->is<Alias>()) expr = expr->children[0];
  return expr;
}

void for_each(ExprRef expr, Patterns needs, FunctionRef<void(ExprRef)> visit) {
  walk<true>(expr, needs, visit);
}
void for_each(PlanRef plan, Patterns needs, FunctionRef<void(PlanRef)> visit) {
  walk<true>(plan, needs, visit);
}
void for_each_up(ExprRef expr, Patterns needs, FunctionRef<void(ExprRef)> visit) {
  walk<false>(expr, needs, visit);
}
void for_each_up(PlanRef plan, Patterns needs, FunctionRef<void(PlanRef)> visit) {
  walk<false>(plan, needs, visit);
}

void for_each_expression(PlanRef plan, Patterns needs, FunctionRef<void(ExprRef)> visit) {
  if (!plan->uses(needs)) return;
  for (const ExprRef expr : plan->expressions) for_each(expr, needs, visit);
}

void for_each_with_subqueries(PlanRef plan, FunctionRef<void(PlanRef)> visit) {
  for_each(plan, kEverything, [&](PlanRef node) {
    visit(node);
    for (const ExprRef subquery : subqueries_of(node)) {
      for_each_with_subqueries(subquery->get<Subquery>().plan.value, visit);
    }
  });
}

ExprRef find(ExprRef expr, Patterns needs, FunctionRef<bool(ExprRef)> test) {
  return find_first(expr, needs, test);
}
PlanRef find(PlanRef plan, Patterns needs, FunctionRef<bool(PlanRef)> test) {
  return find_first(plan, needs, test);
}

ExprVector subqueries_of(PlanRef plan) {
  ExprVector found;
  for_each_expression(plan, kAny<Subquery>, [&](ExprRef expr) {
    if (expr->is<Subquery>()) found.push_back(expr);
  });
  return found;
}

}  // namespace sqlexplain
