#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

ExprRef as_scalar_subquery(ExprRef expr, Tree& tree) {
  const auto* subquery = expr->as<Subquery>();
  if (subquery == nullptr || subquery->kind != SubqueryKind::Exists || !expr->children.empty()) {
    return expr;
  }
  const ExprRef one = tree.int_literal(1);
  const PlanRef first_row = limited(one, project({tree.alias(one, "col")}, subquery->plan.value));
  return not_null_test(tree, tree.make(Subquery{.kind = SubqueryKind::Scalar,
                                                .plan = {first_row},
                                                .id = subquery->id,
                                                .facts = subquery->facts}));
}

PlanRef rewrite_non_correlated_exists(PlanRef plan, RuleContext& context) {
  return transform_expressions_down(
      plan, kAny<Subquery>, [&](ExprRef expr) { return as_scalar_subquery(expr, context.tree); });
}

}  // namespace

const Rule kRewriteNonCorrelatedExists{
    .name = "RewriteNonCorrelatedExists",
    .summary = "Turns an EXISTS that does not depend on the row into a subquery for one row.",
    .example = "SELECT 1 WHERE EXISTS (SELECT * FROM range(3))",
    .needs = kAny<Subquery>,
    .walk = Walk::Down,
    .rewrite = rewrite_non_correlated_exists,
};

}  // namespace sqlexplain::optimizer
