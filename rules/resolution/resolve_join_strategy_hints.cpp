#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/join_hints.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve_join_strategy_hints(PlanRef plan, RuleContext& /*context*/) {
  const auto* hint = plan->as<UnresolvedHint>();
  const JoinStrategy strategy =
      hint != nullptr ? join_strategy_named(hint->name) : JoinStrategy::None;
  return strategy != JoinStrategy::None ? apply_join_hint(*hint, strategy) : plan;
}

}  // namespace

const Rule kResolveJoinStrategyHints{
    .name = "ResolveJoinStrategyHints",
    .summary = "Puts a BROADCAST, MERGE or SHUFFLE hint on the relations that it names.",
    .example = "SELECT /*+ BROADCAST(a) */ * FROM range(3) a",
    .needs = kAny<UnresolvedHint>,
    .rewrite = resolve_join_strategy_hints,
};

}  // namespace sqlexplain
