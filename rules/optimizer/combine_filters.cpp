#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/meaning_set.hpp"

namespace sqlexplain::optimizer {
namespace {

/// The deterministic part of a condition is merged though the rest is not.
constexpr Behavior kMergesPartsOfFilters{since(v3_2)};

PlanRef combine_filters(PlanRef plan, RuleContext& context) {
  if (!plan->is<Filter>() || !plan->child()->is<Filter>()) return plan;
  const ExprRef upper = plan->expressions[0];
  const Filter& lower = plan->child()->get<Filter>();
  if (!lower.condition->deterministic() ||
      (!upper->deterministic() && !context.dialect.has(kMergesPartsOfFilters)))
    return plan;
  ExprVector staying = conjuncts(upper);
  const ExprVector added =
      MeaningSet(context.dialect, conjuncts(lower.condition))
          .missing(MeaningSet(context.dialect, take_if(staying, is_deterministic)).items());
  return filter_by(
      staying, added.empty()
                   ? plan->child()
                   : filter_by({lower.condition, conjunction(context.tree, added)}, lower.child));
}

}  // namespace

const Rule kCombineFilters{
    .name = "CombineFilters",
    .summary = "Merges two neighbouring filters into one.",
    .example =
        "SELECT * FROM (SELECT * FROM (SELECT * FROM range(9) WHERE id > 1) WHERE id > 2)\n"
        "WHERE id < 5",
    .needs = kAny<Filter>,
    .walk = Walk::Down,
    .rewrite = combine_filters,
};

}  // namespace sqlexplain::optimizer
