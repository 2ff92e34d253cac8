#include "rules/optimizer/rewriting.hpp"

#include <algorithm>

namespace sqlexplain::optimizer {

PlanRef apply_rule(const Rule& rule, PlanRef plan, RuleContext& context) {
  const auto rewrite = [&](PlanRef node) { return rule.rewrite(node, context); };
  if (rule.walk == Walk::Up) return transform_up(plan, rule.needs, rewrite);
  if (rule.walk == Walk::Down) return transform_down(plan, rule.needs, rewrite);
  return plan->has(rule.needs) ? rewritten(plan, rewrite) : plan;
}

void note_gap(RuleContext& context, Span span, std::string reason) {
  if (any_of(context.gaps, [&](const Gap& gap) { return gap.reason == reason; })) return;
  context.gaps.push_back({span, std::move(reason)});
}

bool same_columns(Exprs left, Exprs right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](ExprRef first, ExprRef second) { return id_of(first) == id_of(second); });
}

}  // namespace sqlexplain::optimizer
