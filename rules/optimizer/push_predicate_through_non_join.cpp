#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/optimizer/support/pushdown.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Below the projection, a subquery's own columns could be taken for those of the input.
bool has_clashing_subquery(PlanRef filter, PlanRef input) {
  return any_of(subqueries_of(filter), [&](ExprRef subquery) {
    return share_columns(subquery->get<Subquery>().plan.value, input);
  });
}

PlanRef through_projection(PlanRef filter, PlanRef below, Tree& tree) {
  if (below->uses(Pattern::Nondeterministic) || has_clashing_subquery(filter, below->child())) {
    return filter;
  }
  const ExprRef condition =
      definitions_in(below->expressions, tree).apply(filter->expressions[0], tree);
  return with_child(below, filter_by({condition}, below->child()));
}

PlanRef push_predicate_through_non_join(PlanRef plan, RuleContext& context) {
  if (!plan->is<Filter>()) return plan;
  Tree& tree = context.tree;
  const PlanRef below = plan->child();
  if (below->is<Project>()) return through_projection(plan, below, tree);
  const std::optional<Passage> passage = passage_through(below);
  if (!passage && !below->is<Union>()) return plan;

  ExprVector volatile_parts = conjuncts(plan->expressions[0]);
  ExprVector staying = take_if(volatile_parts, is_deterministic);
  const ExprRef moving = conjunction(tree, take_if(staying, [&](ExprRef part) {
                                       return !passage || passage->admits(part, tree);
                                     }));
  if (moving == nullptr) return plan;
  const PlanRef filtered_inside = map_children(below, [&](PlanRef input) {
    return filter_by({passage ? passage->definitions.apply(moving, tree)
                              : for_union_input(moving, below, input)},
                     input);
  });
  return filter_by(concatenated(staying, volatile_parts), filtered_inside);
}

}  // namespace

const Rule kPushPredicateThroughNonJoin{
    .name = "PushPredicateThroughNonJoin",
    .summary = "Moves a filter below a projection, aggregate, window, union, sort or generator.",
    .example = "SELECT id FROM range(3) GROUP BY id HAVING id > 1",
    .needs = kAny<Filter>,
    .walk = Walk::Down,
    .rewrite = push_predicate_through_non_join,
};

}  // namespace sqlexplain::optimizer
