#include "rules/optimizer/support/sorts.hpp"

#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

constexpr Behavior kDropsSortsBelowRepartitions{since(v3_1)};

}  // namespace

PlanRef unsorted(PlanRef plan) {
  if (plan->is<Sort>()) return unsorted(plan->child());
  const bool shuffles = kAny<Repartition, RepartitionBy>.any_of(plan->kind) &&
                        plan->tree->dialect.has(kDropsSortsBelowRepartitions);
  const bool passes_order = (shuffles || kAny<Project, Filter, ResolvedHint>.any_of(plan->kind)) &&
                            !plan->uses(Pattern::Nondeterministic);
  return passes_order ? map_children(plan, unsorted) : plan;
}

bool is_sorted_by(PlanRef plan, Exprs order) {
  if (kAny<Project, Filter, GlobalLimit, LocalLimit>.any_of(plan->kind)) {
    return is_sorted_by(plan->child(), order);
  }
  if (const auto* range = plan->as<Range>()) {
    const SortOrder& key = order[0]->get<SortOrder>();
    return order.size() == 1 && is_attribute(key.child) &&
           same_columns({key.child}, plan->output()) && key.ascending == (range->step > 0) &&
           key.nulls_first == key.ascending;
  }
  return plan->is<Sort>() &&
         same_meanings(order, plan->expressions.take(order.size()), plan->tree->dialect);
}

}  // namespace sqlexplain::optimizer
