#include "dialect/behaviors.hpp"
#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/cte_scope.hpp"
#include "rules/resolution/support/recursion.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// `definitions` is indexed by id.
PlanRef bind_references(PlanRef plan, std::vector<PlanRef>& definitions) {
  return transform_down(plan, Pattern::Unresolved, [&](PlanRef node) {
    if (node->is<WithCte>() && node->tree->dialect.has(behavior::kRecursiveCtes)) {
      node = map_children(node, [](PlanRef child) {
        return child->is<CteDefinition>() ? with_loop(child) : child;
      });
    }
    const auto* with = node->as<WithCte>();
    for (const PlanRef definition : with != nullptr ? with->definitions : Plans()) {
      const auto id = static_cast<std::size_t>(definition->get<CteDefinition>().id);
      if (id >= definitions.size()) definitions.resize(id + 1);
      if (definition->resolved) definitions[id] = definition;
    }
    const auto* reference = node->as<CteReference>();
    if (reference == nullptr)
      return map_subquery_plans(node,
                                [&](PlanRef inner) { return bind_references(inner, definitions); });
    const auto id = static_cast<std::size_t>(reference->id);
    if (id >= definitions.size() || definitions[id] == nullptr) return node;
    const PlanRef bound = reference_to(definitions[id]);
    return reference->unlimited ? node->tree->with(bound, &CteReference::unlimited, true) : bound;
  });
}

PlanRef resolve_with_cte(PlanRef plan, RuleContext& /*context*/) {
  std::vector<PlanRef> definitions;
  return bind_references(plan, definitions);
}

}  // namespace

const Rule kResolveWithCte{
    .name = "ResolveWithCTE",
    .summary =
        "Gives each reference to a CTE the columns of its definition, once that is resolved. "
        "Makes a loop of a recursive one.",
    .example = "WITH t AS (SELECT id FROM range(3)) SELECT * FROM t",
    .needs = kAny<WithCte>,
    .walk = Walk::Whole,
    .rewrite = resolve_with_cte,
};

}  // namespace sqlexplain
