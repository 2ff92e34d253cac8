#include "rules/optimizer/support/domain_joins.hpp"

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Pairs the columns of the left list with those of the right one, where they stand for outer
/// values.
ColumnMap also_for(ColumnMap sources, Exprs known, Exprs others) {
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (const ExprRef source = sources.find(known[i])) sources.set(others[i], source);
  }
  return sources;
}

PlanRef join_domains(PlanRef plan, ColumnMap sources, PlanRef outer) {
  if (!plan->has(kAny<DomainJoin>)) return plan;
  Tree& tree = *outer->tree;
  if (const auto* join = plan->as<Join>(); join != nullptr && is_semi_or_anti(join->type)) {
    for (const ExprRef pair : filtered(conjuncts(join->condition), is_equality)) {
      if (all_of(pair->children, is_attribute))
        sources = also_for(sources, pair->children.take(1), pair->children.drop(1));
    }
  }
  plan = map_children(plan, [&](PlanRef input) {
    const bool by_position = plan->is<Union>() || plan->is<SetOperation>();
    return join_domains(
        input, by_position ? also_for(sources, plan->output(), input->output()) : sources, outer);
  });
  if (!plan->is<DomainJoin>()) return plan;
  const ExprVector values = mapped(plan->expressions, [&](ExprRef column) {
    if (const ExprRef source = sources.find(column)) return source;
    raise(error::kUnsupported, plan->span, {"optimizing this correlated subquery"});
  });
  const PlanRef domain =
      tree.make(Aggregate{values, standing_for(plan->expressions, values, tree), outer});
  return plan->child()->is<OneRow>() ? domain : tree.make(Join{domain, plan->child()});
}

}  // namespace

PlanRef with_domains_joined(PlanRef inner, Exprs conditions, PlanRef outer) {
  ColumnMap sources;
  for (const ExprRef condition : conditions) {
    const Exprs sides = condition->children;
    if (is_equality(condition) && is_attribute(sides[0])) sources.set(sides[0], sides[1]);
    if (is_call(condition, Fn::IsNull) && is_attribute(sides[0]))
      sources.set(sides[0], outer->tree->null_literal(sides[0]->type));
  }
  return join_domains(inner, sources, outer);
}

}  // namespace sqlexplain::optimizer
