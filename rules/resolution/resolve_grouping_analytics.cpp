#include <optional>

#include "diagnostics/plan_errors.hpp"
#include "dialect/behaviors.hpp"
#include "functions/semantics.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/aggregate_clauses.hpp"
#include "rules/resolution/support/grouping_expansion.hpp"
#include "rules/resolution/support/trial_aggregates.hpp"
#include "tree/column_mapping.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// Above expanded grouping sets, HAVING becomes a filter only once it is resolved.
constexpr Behavior kHavingOutlastsExpansion{since(v4_0)};

Grouping grouping_of(const GroupingSets& node, const Dialect& dialect) {
  Grouping grouping{node.grouping.to_vector(),
                    mapped(node.sets, [](Exprs set) { return set.to_vector(); })};
  if (!grouping.keys.empty()) return grouping;
  for (const Exprs set : node.sets) append(grouping.keys, set);
  grouping.keys = distinct_by_meaning(grouping.keys, dialect);
  return grouping;
}

/// The GROUP BY list before GROUPING SETS comes first, unless a setting keeps it last.
ExprVector keys_of_sets(const GroupingSet& analytics, const Dialect& dialect) {
  std::size_t in_sets = 0;
  for (const int size : analytics.set_sizes) in_sets += size;
  if (in_sets == analytics.items.size() || dialect.enabled(setting::kGroupingIdAppendsGroupBy))
    return analytics.items.to_vector();
  return concatenated(analytics.items.drop(in_sets), analytics.items.take(in_sets));
}

/// Nothing unless the operator has grouping sets and is ready for them.
std::optional<Grouping> ready_grouping(PlanRef plan, const Dialect& dialect) {
  const auto is_ready = [](ExprRef expr) {
    return expr->is<GroupingSet>() ? expr->children_resolved : expr->resolved;
  };
  if (!plan->children_resolved || !all_of(plan->expressions, is_ready)) return std::nullopt;
  if (const auto* sets = plan->as<GroupingSets>()) return grouping_of(*sets, dialect);
  if (!plan->is<Aggregate>() || !plan->uses(kAny<GroupingSet>)) return std::nullopt;
  const Exprs written = plan->get<Aggregate>().grouping;
  const bool mixes = dialect.has(behavior::kGroupingAnalyticsSyntax);
  if (!mixes && (written.size() != 1 || !written[0]->is<GroupingSet>())) return std::nullopt;
  Grouping grouping{{}, {{}}};
  for (const ExprRef key : written) {
    const auto* analytics = key->as<GroupingSet>();
    append(grouping.keys,
           analytics != nullptr ? keys_of_sets(*analytics, dialect) : ExprVector{key});
    grouping.sets = crossed(
        grouping.sets,
        analytics != nullptr ? selected_sets(*analytics, key->span) : ExprSets{{key}}, plan->span);
  }
  if (mixes) grouping.keys = distinct_by_meaning(grouping.keys, dialect);
  return grouping;
}

/// HAVING comes first: above the Expand, the `k` of `HAVING max(k) > 0` would be the key that
/// ROLLUP sets to NULL, and not the input column.
PlanRef resolve_having(PlanRef having, const Grouping& grouping, RuleContext& context) {
  Tree& tree = context.tree;
  const Exprs items = select_items(having->child());
  const PlanRef input = having->child()->child();
  const PlanRef plain = tree.make(Aggregate{grouping.keys, items, input});
  const bool by_trial = tree.dialect.has(behavior::kAggregatesResolvedByTrial);
  ExprRef condition = having->expressions[0];
  const ExprVector added =
      (by_trial ? bind_having_by_trial : bind_having)(condition, plain, context);
  if (by_trial && added.empty()) return having;
  const ExprVector all_items = concatenated(items, added);
  const PlanRef aggregate = expanded_aggregate(grouping, items, input, added);
  const std::size_t unmapped = by_trial ? items.size() : 0;
  const ColumnMap renamed(Exprs(all_items).drop(unmapped), aggregate->output().drop(unmapped));
  // While it stays a `Having`, ResolveReferences binds its `TempResolvedColumn`s again by name.
  const bool outlasts = tree.dialect.has(kHavingOutlastsExpansion);
  const ExprRef reading = transform_up(
      condition, tree, outlasts ? kAny<Attribute> : kAny<Attribute, TempResolvedColumn>,
      [&](ExprRef node) { return renamed.find(node) != nullptr ? renamed.find(node) : node; });
  const bool waits = !reading->resolved && outlasts;
  const PlanRef filter =
      waits ? tree.make(Having{reading, aggregate}) : tree.make(Filter{reading, aggregate});
  return added.empty() ? filter
                       : tree.make(Project{aggregate->output().take(items.size()), filter});
}

PlanRef resolve_calls_above(PlanRef plan, Tree& tree) {
  const PlanRef aggregate = first_of<Aggregate>(plan);
  Exprs keys = aggregate != nullptr ? aggregate->get<Aggregate>().grouping : Exprs();
  if (keys.empty() || name_of(keys.back()) != kGroupingIdColumn)
    raise(error::kGroupingWithoutSets, plan->span);
  keys = keys.take(keys.size() - 1);
  return map_expressions(plan, [&](ExprRef expr) {
    return replace_grouping_calls(expr, keys, tree.make(UnresolvedAttribute{{kGroupingIdColumn}}),
                                  tree);
  });
}

PlanRef resolve_grouping_analytics(PlanRef plan, RuleContext& context) {
  const PlanRef select = plan->is<Having>() ? plan->child() : plan;
  if (const std::optional<Grouping> grouping = ready_grouping(select, context.dialect)) {
    return plan != select ? resolve_having(plan, *grouping, context)
                          : expanded_aggregate(*grouping, select_items(plan), plan->child());
  }
  const bool is_above = (plan->is<Filter>() || plan->is<Sort>()) && plan->resolved &&
                        plan->uses(Pattern::GroupingCall);
  return is_above ? resolve_calls_above(plan, context.tree) : plan;
}

}  // namespace

const Rule kResolveGroupingAnalytics{
    .name = "ResolveGroupingAnalytics",
    .summary = "Turns ROLLUP, CUBE and GROUPING SETS into an Expand below an ordinary aggregate.",
    .example = "SELECT id, count(*) FROM range(3) GROUP BY ROLLUP(id)",
    .needs = kAny<GroupingSet, GroupingSets> | Pattern::GroupingCall,
    .walk = Walk::Down,
    .rewrite = resolve_grouping_analytics,
    .depends_on_context = true,
};

}  // namespace sqlexplain
