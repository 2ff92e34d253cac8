#include "rules/planner/support/subqueries.hpp"

#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {

PlanRef planned(ExprRef subquery, PlanRef logical, RuleContext& context) {
  if (subquery->get<Subquery>().kind != SubqueryKind::DynamicPruning && !subquery->children.empty())
    raise(error::kUnsupported, subquery->span, {"planning a correlated subquery in this place"});
  const ScopedValue inside(context.scope.subquery, subquery);
  return context.run(logical);
}

ExprRef with_plan(ExprRef subquery, SubqueryRole role, std::string_view label, PlanRef plan) {
  Tree& tree = *plan->tree;
  const Subquery& node = subquery->get<Subquery>();
  const PlanRef root =
      tree.make(SubqueryPlan{role,
                             {label},
                             {node.id},
                             role == SubqueryRole::Own ? Exprs() : node.join_keys.value,
                             node.key_index,
                             node.facts.only_with_broadcast,
                             {node.plan.value},
                             plan});
  return tree.with(subquery, &Subquery::plan, {root});
}

PlanRef plan_subqueries(PlanRef root, FunctionRef<ExprRef(ExprRef)> rewrite) {
  return transform_down(root, kAny<Subquery>, [&](PlanRef plan) {
    return transform_expressions_up(plan, kAny<Subquery>, [&](ExprRef expr) {
      return expr->is<Subquery>() && !expr->get<Subquery>().plan.value->is_physical()
                 ? rewrite(expr)
                 : expr;
    });
  });
}

}  // namespace sqlexplain::planner
