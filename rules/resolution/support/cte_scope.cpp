#include "rules/resolution/support/cte_scope.hpp"

#include "base/text.hpp"
#include "dialect/settings.hpp"
#include "rules/optimizer/support/sizes.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

std::string cte_key(std::string_view name, const Dialect& dialect) {
  return dialect.enabled(setting::kCaseSensitive) ? std::string(name) : to_lower(name);
}

}  // namespace

void CteScope::define(std::string_view name, PlanRef plan) {
  // The statement's arena owns the plan.
  plans_.put(cte_key(name, plan->tree->dialect), {std::shared_ptr<const Plan>(), plan});
}

void CteScope::forget(std::string_view name, const Dialect& dialect) {
  plans_.erase(cte_key(name, dialect));
}

PlanRef CteScope::find(std::string_view name, const Dialect& dialect) const {
  return plans_ == SharedMap<Plan>() ? nullptr : plans_.find(cte_key(name, dialect)).get();
}

PlanRef substitute_ctes(PlanRef plan, const CteScope& ctes,
                        FunctionRef<PlanRef(PlanRef)> finish_subquery) {
  Tree& tree = *plan->tree;
  return transform_up(plan, kAny<UnresolvedRelation, Subquery>, [&](PlanRef node) {
    const auto* relation = node->as<UnresolvedRelation>();
    if (relation == nullptr) {
      return map_subquery_plans(node, [&](PlanRef inner) {
        return finish_subquery(substitute_ctes(inner, ctes, finish_subquery));
      });
    }
    const PlanRef cte =
        relation->name.size() == 1 ? ctes.find(relation->name[0], tree.dialect) : nullptr;
    if (cte == nullptr) return node;
    if (!kAny<CteDefinition, CteReference>.any_of(cte->kind)) return cte;
    return tree.make(
        SubqueryAlias{relation->name, cte->is<CteReference>() ? cte : reference_to(cte)});
  });
}

PlanRef substitute_ctes(PlanRef plan, const CteScope& ctes) {
  return substitute_ctes(plan, ctes, [](PlanRef inner) { return inner; });
}

PlanRef reference_to(PlanRef definition) {
  const int id = definition->get<CteDefinition>().id;
  const std::int64_t rows = optimizer::most_rows(definition->child()).value_or(-1);
  if (!definition->resolved)
    return definition->tree->make(CteReference{.id = id, .most_rows = rows});
  return definition->tree->make(CteReference{id, true, {definition->output()}, rows});
}

std::string_view cte_name(PlanRef definition) {
  return definition->get<SubqueryAlias>().name.back();
}

}  // namespace sqlexplain
