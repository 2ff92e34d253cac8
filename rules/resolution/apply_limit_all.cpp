#include "rules/resolution/resolutions.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

PlanRef without_row_limit(PlanRef plan) {
  if (plan->is<CteReference>()) return plan->tree->with(plan, &CteReference::unlimited, true);
  constexpr Patterns kPassed =
      kAny<Project, Filter, Join, Union, Offset, Aggregate, Window, SubqueryAlias>;
  return kPassed.any_of(plan->kind) ? map_children(plan, without_row_limit) : plan;
}

PlanRef apply_limit_all(PlanRef plan, RuleContext& /*context*/) {
  return plan->is<LimitAll>() ? without_row_limit(plan->child()) : plan;
}

}  // namespace

const Rule kApplyLimitAll{
    .name = "ApplyLimitAll",
    .summary = "Drops LIMIT ALL, and lifts the limit on the rows of the recursive CTEs below it.",
    .example = "SELECT id FROM range(3) LIMIT ALL",
    .needs = kAny<LimitAll>,
    .rewrite = apply_limit_all,
};

}  // namespace sqlexplain
