
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/join_hints.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve_broadcast_hints(PlanRef plan, RuleContext& /*context*/) {
  const auto* hint = plan->as<UnresolvedHint>();
  const bool broadcasts =
      hint != nullptr && join_strategy_named(hint->name) == JoinStrategy::Broadcast;
  return broadcasts ? apply_join_hint(*hint, JoinStrategy::Broadcast) : plan;
}

}  // namespace

const Rule kResolveBroadcastHints{
    .name = "ResolveBroadcastHints",
    .summary = "Puts a BROADCAST hint on the relations that it names.",
    .example = "SELECT /*+ BROADCAST(a) */ * FROM range(3) a",
    .needs = kAny<UnresolvedHint>,
    .rewrite = resolve_broadcast_hints,
};

}  // namespace sqlexplain
