#pragma once

#include "base/function_ref.hpp"
#include "tree/tree.hpp"

/// Rewrites of a tree. A rewrite returns its argument to leave it alone. Nodes that it makes get
/// the span of the visited node. A result that equals the original is the original pointer, and
/// subtrees without any of `needs` are skipped. None of these enters a subquery's plan.
namespace sqlexplain {

using ExprRewrite = FunctionRef<ExprRef(ExprRef)>;
using PlanRewrite = FunctionRef<PlanRef(PlanRef)>;

/// Rewrites one node.
ExprRef rewritten(ExprRef expr, Tree& tree, ExprRewrite rewrite);
PlanRef rewritten(PlanRef plan, PlanRewrite rewrite);

ExprRef map_children(ExprRef expr, Tree& tree, ExprRewrite rewrite);
PlanRef map_children(PlanRef plan, PlanRewrite rewrite);
/// Rewrites each top-level expression of one operator.
PlanRef map_expressions(PlanRef plan, ExprRewrite rewrite);

/// Children first.
ExprRef transform_up(ExprRef expr, Tree& tree, Patterns needs, ExprRewrite rewrite);
PlanRef transform_up(PlanRef plan, Patterns needs, PlanRewrite rewrite);
/// Parents first, and then the children of the replacement.
ExprRef transform_down(ExprRef expr, Tree& tree, Patterns needs, ExprRewrite rewrite);
PlanRef transform_down(PlanRef plan, Patterns needs, PlanRewrite rewrite);

/// Every node of one operator's expressions.
PlanRef transform_expressions_up(PlanRef plan, Patterns needs, ExprRewrite rewrite);
PlanRef transform_expressions_down(PlanRef plan, Patterns needs, ExprRewrite rewrite);

/// Rewrites the plan of each subquery in one operator's expressions.
PlanRef map_subquery_plans(PlanRef plan, PlanRewrite rewrite);

/// Removes every alias.
ExprRef without_aliases(ExprRef expr, Tree& tree);

}  // namespace sqlexplain
