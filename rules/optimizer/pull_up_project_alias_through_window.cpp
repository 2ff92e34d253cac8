#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef with_bottom(PlanRef plan, PlanRef bottom) {
  return plan->is<Window>() ? with_child(plan, with_bottom(plan->child(), bottom)) : bottom;
}

PlanRef pull_up_project_alias_through_window(PlanRef plan, RuleContext& context) {
  if (!plan->is<Project>() || !plan->child()->is<Window>()) return plan;
  ColumnSet read;
  PlanRef bottom = plan->child();
  for (; bottom->is<Window>(); bottom = bottom->child()) read.add(references(bottom->expressions));
  if (!bottom->is<Project>()) return plan;
  ExprVector others = plan->expressions.to_vector();
  const ColumnSet passed_on(take_if(others, is_attribute));
  const ColumnSet computed_with(references(others));
  ExprVector kept = bottom->expressions.to_vector();
  const ColumnSet available(filtered(kept, [&](ExprRef item) { return read.contains(item); }));
  const ExprVector pulled = take_if(kept, [&](ExprRef item) {
    return item->is<Alias>() && item->deterministic() && !read.contains(item) &&
           passed_on.contains(item) && !computed_with.contains(item) && available.covers(item);
  });
  if (pulled.empty()) return plan;
  const ColumnMap aliases(pulled, pulled);
  return project(mapped(plan->expressions,
                        [&](ExprRef item) {
                          return is_attribute(item) ? renamed(aliases.apply(item, context.tree),
                                                              name_of(item), context.tree)
                                                    : item;
                        }),
                 with_bottom(plan->child(), project(kept, bottom->child())));
}

}  // namespace

const Rule kPullUpProjectAliasThroughWindow{
    .name = "PullUpProjectAliasThroughWindow",
    .summary = "Computes an alias above a window, if the window passes on all that it is made of.",
    .example = "SELECT id AS n, count(*) OVER (PARTITION BY id) FROM range(9)",
    .needs = kAny<Window>,
    .walk = Walk::Down,
    .rewrite = pull_up_project_alias_through_window,
};

}  // namespace sqlexplain::optimizer
