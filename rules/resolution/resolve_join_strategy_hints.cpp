#include "rules/resolution/join_hints.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve(PlanRef plan, RuleContext& /*context*/) {
  const auto* hint = plan->as<UnresolvedHint>();
  const JoinStrategy strategy =
      hint != nullptr ? join_strategy_named(hint->name) : JoinStrategy::None;
  return strategy != JoinStrategy::None ? apply_join_hint(*hint, strategy) : plan;
}

}  // namespace

const Rule kResolveJoinStrategyHints{
    .name = "ResolveJoinStrategyHints",
    .summary = "Puts a BROADCAST, MERGE or SHUFFLE hint on the relations that it names.",
    .needs = kAny<UnresolvedHint>,
    .rewrite = resolve,
};

}  // namespace sqlexplain
