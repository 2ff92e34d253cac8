#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/domain_joins.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef rewrite_lateral_subquery(PlanRef plan, RuleContext& context) {
  const auto* lateral = plan->as<LateralJoin>();
  if (lateral == nullptr) return plan;
  const Subquery& subquery = lateral->right->get<Subquery>();
  ExprVector conditions = subquery.conditions.to_vector();
  if (lateral->condition != nullptr) conditions.insert(conditions.begin(), lateral->condition);
  return context.tree.make(Join{.left = lateral->left,
                                .right = with_domains_joined(subquery, lateral->left),
                                .type = lateral->type,
                                .condition = conjunction(context.tree, conditions),
                                .hint = {.right = subquery.facts.hint}});
}

}  // namespace

const Rule kRewriteLateralSubquery{
    .name = "RewriteLateralSubquery",
    .summary = "Turns a lateral join into an ordinary one.",
    .example = "SELECT * FROM range(3) a, LATERAL (SELECT * FROM range(2) WHERE id > a.id)",
    .needs = kAny<LateralJoin>,
    .rewrite = rewrite_lateral_subquery,
};

}  // namespace sqlexplain::optimizer
