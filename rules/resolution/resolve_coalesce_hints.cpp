#include "base/text.hpp"
#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// REPARTITION hints can list columns, and REPARTITION_BY_RANGE exists.
constexpr Behavior kRepartitionHintsTakeColumns{since(v3_0)};
/// The REBALANCE hint.
constexpr Behavior kRebalanceHint{since(v3_2)};

PlanRef resolve_coalesce_hints(PlanRef plan, RuleContext& context) {
  const auto* hint = plan->as<UnresolvedHint>();
  if (hint == nullptr) return plan;
  Tree& tree = context.tree;
  const std::string name = to_upper(hint->name);
  const bool takes_columns = tree.dialect.has(kRepartitionHintsTakeColumns);
  const bool by_range = name == "REPARTITION_BY_RANGE" && takes_columns;
  const bool rebalances = name == "REBALANCE" && tree.dialect.has(kRebalanceHint);
  if (name != "COALESCE" && name != "REPARTITION" && !by_range && !rebalances) return plan;

  const Value* count =
      hint->parameters.empty() ? nullptr : literal_value(hint->parameters[0], kInt);
  const int partitions = count != nullptr ? static_cast<int>(count->integer()) : 0;
  ExprVector keys = hint->parameters.drop(count != nullptr ? 1 : 0).to_vector();
  const bool keys_allowed = takes_columns && name != "COALESCE" && all_of(keys, [](ExprRef key) {
                              return key->is<UnresolvedAttribute>();
                            });
  if ((count != nullptr && partitions <= 0) ||
      (!keys_allowed && (count == nullptr || !keys.empty())))
    raise(error::kHintArgument, plan->span, {name});
  if (count != nullptr && keys.empty() && !by_range && !rebalances)
    return tree.make(Repartition{partitions, name != "COALESCE", hint->child});
  for (ExprRef& key : keys) key = by_range ? tree.make(SortOrder{key}) : key;
  return tree.make(RepartitionBy{keys, partitions, rebalances, hint->child});
}

}  // namespace

const Rule kResolveCoalesceHints{
    .name = "ResolveCoalesceHints",
    .summary = "Turns COALESCE, REPARTITION and REBALANCE hints into operators.",
    .example = "SELECT /*+ COALESCE(1) */ * FROM range(3)",
    .needs = kAny<UnresolvedHint>,
    .walk = Walk::Down,
    .rewrite = resolve_coalesce_hints,
};

}  // namespace sqlexplain
