#include "dialect/settings.hpp"
#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A sort below a shuffle by keys is dropped too.
constexpr Behavior kShufflesDropSorts{since(v3_3)};

PlanRef collapse_repartition(PlanRef plan, RuleContext& context) {
  constexpr Patterns kRepartitions = kAny<Repartition, RepartitionBy>;
  const auto* by_keys = plan->as<RepartitionBy>();
  const auto* sort = by_keys != nullptr ? by_keys->child->as<Sort>() : nullptr;
  if (sort != nullptr && (sort->global || by_keys->rebalance) &&
      context.dialect.has(kShufflesDropSorts))
    return with_child(plan, sort->child);
  if (!kRepartitions.any_of(plan->kind) || !kRepartitions.any_of(plan->child()->kind)) return plan;
  const PlanRef below = plan->child();
  const auto* keyed = below->as<RepartitionBy>();
  const auto* upper = plan->as<Repartition>();
  if (upper == nullptr || upper->shuffle ||
      (keyed == nullptr && !below->get<Repartition>().shuffle)) {
    return with_child(plan, below->child());
  }
  long long partitions =
      keyed != nullptr ? keyed->partitions : below->get<Repartition>().partitions;
  if (partitions == 0) partitions = context.dialect.number(setting::kShufflePartitions);
  return upper->partitions >= partitions ? below : plan;
}

}  // namespace

const Rule kCollapseRepartition{
    .name = "CollapseRepartition",
    .summary = "Of two neighbouring repartitions, keeps the one that decides.",
    .example = "SELECT /*+ REPARTITION(2) */ * FROM range(3) DISTRIBUTE BY id",
    .needs = kAny<Repartition, RepartitionBy>,
    .rewrite = collapse_repartition,
};

}  // namespace sqlexplain::optimizer
