#include "dialect/optimizer_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/constraints.hpp"
#include "rules/optimizer/support/pushdown.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef extend_filter(PlanRef plan, Constraints& constraints) {
  const Filter& filter = plan->get<Filter>();
  MeaningSet stated = constraints.of(filter.child);
  stated.add(conjuncts(filter.condition));
  const ExprRef inferred = conjunction(*plan->tree, stated.missing(constraints.of(plan).items()));
  return inferred == nullptr ? plan : filter_by({inferred, filter.condition}, filter.child);
}

PlanRef infer_for_sides(PlanRef plan, Constraints& constraints) {
  Join join = plan->get<Join>();
  if (join.type == JoinType::FullOuter || join.type == JoinType::Existence) return plan;
  MeaningSet known = constraints.of(join.left);
  known.add(constraints.of(join.right).items());
  known.add(conjuncts(join.condition));
  constraints.add_equivalents(known);
  const auto with_inferred = [&](PlanRef side) {
    return filter_by(constraints.of(side).missing(constraints.restricted_to(side, known).items()),
                     side);
  };
  if (condition_filters_left(join.type)) join.left = with_inferred(join.left);
  if (condition_filters_right(join.type)) join.right = with_inferred(join.right);
  return plan->tree->make(join);
}

PlanRef infer_filters_from_constraints(PlanRef root, RuleContext& context) {
  if (!context.dialect.enabled(setting::kConstraintPropagation)) return root;
  Constraints constraints(context.tree);
  return transform_down(root, kAny<Filter, Join>, [&](PlanRef plan) {
    if (plan->is<Filter>()) return extend_filter(plan, constraints);
    return plan->is<Join>() ? infer_for_sides(plan, constraints) : plan;
  });
}

}  // namespace

const Rule kInferFiltersFromConstraints{
    .name = "InferFiltersFromConstraints",
    .summary =
        "Adds the filters that follow from others: IS NOT NULL, and conditions across an equality.",
    .example = "SELECT * FROM range(3) a JOIN range(4) b ON a.id = b.id WHERE a.id > 1",
    .needs = kAny<Filter, Join>,
    .walk = Walk::Whole,
    .rewrite = infer_filters_from_constraints,
};

}  // namespace sqlexplain::optimizer
