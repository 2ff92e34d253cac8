#include "tree/transform.hpp"

#include "diagnostics/limits.hpp"
#include "tree/rewritten_children.hpp"

namespace sqlexplain {
namespace {

template <class Ref>
Ref apply(Ref node, Tree& tree, FunctionRef<Ref(Ref)> rewrite) {
  const ScopedValue at(tree.origin, node->span);
  return keep_if_equal(node, rewrite(node));
}

template <class Rewrite>
PlanRef with_rewritten_expressions(PlanRef plan, Rewrite rewrite) {
  const Exprs expressions = changed_list(plan->expressions, *plan->tree, rewrite);
  return expressions.empty() ? plan : plan->tree->with_expressions(plan, expressions);
}

template <class Ref>
Ref up(Ref node, Tree& tree, Patterns needs, FunctionRef<Ref(Ref)> rewrite) {
  if (!node->has(needs)) return node;
  const Ref rebuilt = with_rewritten_children(
      node, tree, [&](Ref child) { return up(child, tree, needs, rewrite); });
  return keep_if_equal(node, apply(rebuilt, tree, rewrite));
}

/// A rewrite may grow the tree below itself for ever, as that of a window which names itself does.
template <class Ref>
Ref down(Ref node, Tree& tree, Patterns needs, FunctionRef<Ref(Ref)> rewrite,
         std::size_t depth = 1) {
  if (!node->has(needs)) return node;
  limit::kTreeDepth.require(depth, node->span);
  return keep_if_equal(node,
                       with_rewritten_children(apply(node, tree, rewrite), tree, [&](Ref child) {
                         return down(child, tree, needs, rewrite, depth + 1);
                       }));
}

}  // namespace

ExprRef rewritten(ExprRef expr, Tree& tree, ExprRewrite rewrite) {
  return apply(expr, tree, rewrite);
}

PlanRef rewritten(PlanRef plan, PlanRewrite rewrite) { return apply(plan, *plan->tree, rewrite); }

ExprRef map_children(ExprRef expr, Tree& tree, ExprRewrite rewrite) {
  return with_rewritten_children(expr, tree,
                                 [&](ExprRef child) { return apply(child, tree, rewrite); });
}

PlanRef map_children(PlanRef plan, PlanRewrite rewrite) {
  return with_rewritten_children(plan, *plan->tree,
                                 [&](PlanRef child) { return rewritten(child, rewrite); });
}

PlanRef map_expressions(PlanRef plan, ExprRewrite rewrite) {
  return with_rewritten_expressions(
      plan, [&](ExprRef expr) { return apply(expr, *plan->tree, rewrite); });
}

ExprRef transform_up(ExprRef expr, Tree& tree, Patterns needs, ExprRewrite rewrite) {
  return up(expr, tree, needs, rewrite);
}

PlanRef transform_up(PlanRef plan, Patterns needs, PlanRewrite rewrite) {
  return up(plan, *plan->tree, needs, rewrite);
}

ExprRef transform_down(ExprRef expr, Tree& tree, Patterns needs, ExprRewrite rewrite) {
  return down(expr, tree, needs, rewrite);
}

PlanRef transform_down(PlanRef plan, Patterns needs, PlanRewrite rewrite) {
  return down(plan, *plan->tree, needs, rewrite);
}

PlanRef transform_expressions_up(PlanRef plan, Patterns needs, ExprRewrite rewrite) {
  if (!plan->uses(needs)) return plan;
  return with_rewritten_expressions(
      plan, [&](ExprRef expr) { return up(expr, *plan->tree, needs, rewrite); });
}

PlanRef transform_expressions_down(PlanRef plan, Patterns needs, ExprRewrite rewrite) {
  if (!plan->uses(needs)) return plan;
  return with_rewritten_expressions(
      plan, [&](ExprRef expr) { return down(expr, *plan->tree, needs, rewrite); });
}

PlanRef map_subquery_plans(PlanRef plan, PlanRewrite rewrite) {
  return transform_expressions_down(plan, kAny<Subquery>, [&](ExprRef expr) {
    const auto* subquery = expr->as<Subquery>();
    if (subquery == nullptr) return expr;
    const PlanRef inner = rewritten(subquery->plan.value, rewrite);
    return inner == subquery->plan.value ? expr : plan->tree->with(expr, &Subquery::plan, {inner});
  });
}

ExprRef without_aliases(ExprRef expr, Tree& tree) {
  return transform_up(expr, tree, kAny<Alias, MultiAlias>, [](ExprRef node) {
    return node->is<Alias>() || node->is<MultiAlias>() ? node->children[0] : node;
  });
}

}  // namespace sqlexplain
