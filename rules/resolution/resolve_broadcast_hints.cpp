
#include "rules/resolution/join_hints.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve(PlanRef plan, RuleContext& /*context*/) {
  const auto* hint = plan->as<UnresolvedHint>();
  const bool broadcasts =
      hint != nullptr && join_strategy_named(hint->name) == JoinStrategy::Broadcast;
  return broadcasts ? apply_join_hint(*hint, JoinStrategy::Broadcast) : plan;
}

}  // namespace

const Rule kResolveBroadcastHints{
    .name = "ResolveBroadcastHints",
    .summary = "Puts a BROADCAST hint on the relations that it names.",
    .needs = kAny<UnresolvedHint>,
    .rewrite = resolve,
};

}  // namespace sqlexplain
