#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/sorts.hpp"

namespace sqlexplain::optimizer {
namespace {

/// It drops global sorts, and also the sorts below another. Later it drops local ones.
constexpr Behavior kLooksAtGlobalSorts{before(v3_0)};

PlanRef remove_redundant_sorts(PlanRef plan, RuleContext& context) {
  const auto* sort = plan->as<Sort>();
  if (sort == nullptr) return plan;
  const bool global = context.dialect.has(kLooksAtGlobalSorts);
  if (sort->global == global && is_sorted_by(sort->child, sort->order)) return sort->child;
  return global ? map_children(plan, unsorted) : plan;
}

}  // namespace

const Rule kRemoveRedundantSorts{
    .name = "RemoveRedundantSorts",
    .summary = "Drops the sort of rows that are in that order already.",
    .example = "SELECT * FROM (SELECT * FROM range(9) ORDER BY id) SORT BY id",
    .needs = kAny<Sort>,
    .walk = Walk::Down,
    .rewrite = remove_redundant_sorts,
};

}  // namespace sqlexplain::optimizer
