#pragma once

#include "base/function_ref.hpp"
#include "tree/function.hpp"
#include "tree/plans.hpp"

/// Questions about a tree. None of them enters a subquery's plan unless it says so.
namespace sqlexplain {

inline bool is_resolved(ExprRef expr) { return expr->resolved; }
inline bool is_nullable(ExprRef expr) { return expr->nullable; }
inline bool is_foldable(ExprRef expr) { return expr->foldable; }

inline bool is_call(ExprRef expr, Fn id) {
  return expr->is<Call>() && expr->get<Call>().function->id == id;
}
/// Whether it is a call with any of these traits.
inline bool has_trait(ExprRef expr, Trait traits, const Dialect& dialect) {
  return expr->is<Call>() && expr->get<Call>().function->has(traits, dialect);
}
inline bool is_call_of(ExprRef expr, std::string_view function) {
  return expr != nullptr && expr->is<Call>() && expr->get<Call>().function->name == function;
}
inline bool is_higher_order(ExprRef expr) {
  return expr->is<Call>() && expr->get<Call>().function->lambda_variables != nullptr;
}
inline bool is_marker(ExprRef expr, MarkerKind kind) {
  return expr->is<Marker>() && expr->get<Marker>().kind == kind;
}

/// The value of a literal of this type that is not NULL. Otherwise null. For `kString`, any
/// collation will do.
const Value* literal_value(ExprRef expr, Type type);
bool is_null_literal(ExprRef expr);

std::vector<Type> types_of(Exprs exprs);

/// Strips the aliases at the top.
ExprRef unaliased(ExprRef expr);

/// Visits parents before children, skipping subtrees that have none of `needs`.
void for_each(ExprRef expr, Patterns needs, FunctionRef<void(ExprRef)> visit);
void for_each(PlanRef plan, Patterns needs, FunctionRef<void(PlanRef)> visit);
/// Visits children before parents.
void for_each_up(ExprRef expr, Patterns needs, FunctionRef<void(ExprRef)> visit);
void for_each_up(PlanRef plan, Patterns needs, FunctionRef<void(PlanRef)> visit);
/// Visits every node of one operator's expressions.
void for_each_expression(PlanRef plan, Patterns needs, FunctionRef<void(ExprRef)> visit);
/// Visits the operators of a plan and of all its subqueries.
void for_each_with_subqueries(PlanRef plan, FunctionRef<void(PlanRef)> visit);

/// The first match, parents before children, or null.
ExprRef find(ExprRef expr, Patterns needs, FunctionRef<bool(ExprRef)> test);
PlanRef find(PlanRef plan, Patterns needs, FunctionRef<bool(PlanRef)> test);
/// The first node of this kind, or null.
template <class Node, class Ref>
Ref first_of(Ref root) {
  return find(root, kAny<Node>, [](Ref node) { return node->template is<Node>(); });
}

/// The `Subquery` nodes in one operator's expressions.
ExprVector subqueries_of(PlanRef plan);

}  // namespace sqlexplain
