#include <map>

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A column that has the id of its reference already needs no alias.
constexpr Behavior kSkipsIdleAliases{since(v3_4)};

struct Definition {
  PlanRef plan = nullptr;
  int uses = 0;
};
using Definitions = std::map<int, Definition>;

/// The plan under column ids of its own.
PlanRef renewed(PlanRef plan, RuleContext& context) {
  return apply_rule(kDeduplicateRelations, context.tree.make(Join{plan, plan}), context)
      ->children[1];
}

PlanRef expand(PlanRef reference, const Definition& definition, RuleContext& context) {
  if (definition.uses > 1 && definition.plan->has(Pattern::Nondeterministic) &&
      !definition.plan->has(kAny<OuterReference>)) {
    note_gap(context, reference->span,
             "Spark shares a nondeterministic CTE between its uses, which is not modelled");
  }
  if (same_columns(reference->output(), definition.plan->output())) return definition.plan;
  const PlanRef copy = renewed(definition.plan, context);
  ExprVector items = standing_for(reference->output(), copy->output(), context.tree);
  for (std::size_t i = 0; i < items.size() && context.dialect.has(kSkipsIdleAliases); ++i) {
    if (id_of(copy->output()[i]) == id_of(items[i])) items[i] = reference->output()[i];
  }
  return project(items, copy);
}

PlanRef inline_all(PlanRef plan, Definitions& definitions, RuleContext& context) {
  if (!plan->has(kAny<WithCte, CteReference, Subquery>)) return plan;
  const auto descend = [&](PlanRef inner) { return inline_all(inner, definitions, context); };
  if (const auto* reference = plan->as<CteReference>()) {
    return expand(plan, definitions.at(reference->id), context);
  }
  const auto* with = plan->as<WithCte>();
  if (with == nullptr) return map_subquery_plans(map_children(plan, descend), descend);
  for (const PlanRef node : with->definitions) {
    Definition& definition = definitions[node->get<CteDefinition>().id];
    if (definition.uses > 0) definition.plan = descend(node->child());
  }
  return descend(with->body);
}

PlanRef inline_definitions(PlanRef plan, RuleContext& context) {
  Definitions definitions;
  for_each_with_subqueries(plan, [&](PlanRef node) {
    if (const auto* reference = node->as<CteReference>()) ++definitions[reference->id].uses;
  });
  return inline_all(plan, definitions, context);
}

}  // namespace

const Rule kInlineCte{
    .name = "InlineCTE",
    .summary = "Replaces each use of a CTE by its query.",
    .example = "WITH t AS (SELECT 1) SELECT * FROM t",
    .needs = kAny<WithCte, Subquery>,
    .walk = Walk::Whole,
    .rewrite = inline_definitions,
};

}  // namespace sqlexplain::optimizer
