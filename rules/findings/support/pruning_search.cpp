#include "rules/findings/support/pruning_search.hpp"

#include "dialect/behaviors.hpp"
#include "dialect/optimizer_settings.hpp"
#include "rules/findings/support/scan_filters.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/dynamic_pruning.hpp"
#include "rules/optimizer/support/estimates.hpp"
#include "rules/optimizer/support/same_result.hpp"
#include "rules/planner/support/code_generation.hpp"
#include "rules/planner/support/scan_planning.hpp"

namespace sqlexplain {
namespace {

using namespace optimizer;
using planner::has_too_many_fields;
using planner::interpreted_call;
using Cause = PruningCrash::Cause;
using Proviso = PruningCrash::Proviso;

/// Only whole-stage code takes the result of a pruning subquery along to the executors.
constexpr Behavior kPruningResultStaysOnDriver{since(v3_3)};

/// The sides of joins whose keys prune, as the subqueries of the plan's filters hold them.
std::vector<PlanRef> filtering_sides(PlanRef optimized) {
  std::vector<PlanRef> sides;
  for_each_with_subqueries(optimized, [&](PlanRef plan) {
    for (const ExprRef subquery : filtered(subqueries_of(plan), is_dynamic_pruning))
      sides.push_back(subquery->get<Subquery>().plan.value);
  });
  return sides;
}

/// Whether a hint for the other side of the join keeps sizes from choosing this one.
bool overrules(JoinStrategy hint, JoinType type) {
  return hint == JoinStrategy::Merge || (hint != JoinStrategy::None && is_inner(type));
}

/// Whether one of the side's tables has no given size, which leaves open whether it is broadcast.
bool may_be_small(PlanRef side, const Catalog& catalog) {
  return broadcast_threshold(side->tree->dialect) >= 0 &&
         find(side, kAny<Relation>, [&](PlanRef plan) {
           return plan->is<Relation>() && !given_size(plan->get<Relation>(), catalog);
         }) != nullptr;
}

/// Settles each choice that is left to sizes: so that these sides are broadcast, or so that they
/// are not.
PlanRef with_sizes_settled(PlanRef root, Plans sides, bool broadcast, const Catalog& catalog) {
  return transform_up(root, kAny<Join, Subquery>, [&](PlanRef plan) {
    plan = map_subquery_plans(
        plan, [&](PlanRef inner) { return with_sizes_settled(inner, sides, broadcast, catalog); });
    if (!plan->is<Join>()) return plan;
    Join join = plan->get<Join>();
    for (const bool left : {false, true}) {
      const PlanRef side = left ? join.left : join.right;
      if (!any_of(sides, [&](PlanRef wanted) { return same_result(wanted, side); })) continue;
      JoinStrategy& own = left ? join.hint.left : join.hint.right;
      JoinStrategy& other = left ? join.hint.right : join.hint.left;
      if (own == JoinStrategy::Broadcast && other == own)
        (broadcast ? other : own) = JoinStrategy::None;
      if (broadcast && own == JoinStrategy::None && !overrules(other, join.type) &&
          may_be_small(side, catalog))
        own = JoinStrategy::Broadcast;
    }
    return plan->tree->make(join);
  });
}

std::optional<PruningCrash> crash_in(const FilteredScan& found, Proviso proviso) {
  const PlanRef filter = found.filter;
  if (filter == nullptr || filter->stage != Plan::kNotCompiled) return std::nullopt;
  const ExprVector pruning = filtered(subqueries_of(filter), is_dynamic_pruning);
  if (pruning.empty()) return std::nullopt;
  const Dialect& dialect = filter->tree->dialect;
  const SubqueryPlan& source =
      original_of(pruning[0]->get<Subquery>().plan.value)->get<SubqueryPlan>();
  const ExprRef call = interpreted_call(filter->expressions, dialect);
  return PruningCrash{.pruning = pruning[0],
                      .filtering_side = source.logical.value,
                      .table = found.scan->get<TableScan>().table.value,
                      .filter = filter,
                      .cause = call != nullptr ? Cause::InterpretedCall
                               : dialect.enabled(setting::kWholeStageCodegen)
                                   ? Cause::TooManyFields
                                   : Cause::WholeStageOff,
                      .call = call,
                      .fields_read = planner::field_count(found.scan->output()),
                      .proviso = source.role == SubqueryRole::Own ? Proviso::PruningPays : proviso};
}

bool release_crashes(const Dialect& dialect) {
  return dialect.has(kPruningResultStaysOnDriver) ||
         (dialect.has(behavior::kEliminationComparesPruningPlans) &&
          dialect.enabled(setting::kSubexpressionElimination));
}

}  // namespace

bool may_crash_in_pruning(PlanRef analyzed) {
  const Dialect& dialect = analyzed->tree->dialect;
  if (!analyzed->has(kAny<Join, LateralJoin, Subquery>) || !release_crashes(dialect)) return false;
  bool partitioned = dialect.has(behavior::kPrunesByConstantKeys);
  bool interpreted = false;
  for_each_with_subqueries(analyzed, [&](PlanRef plan) {
    if (plan->is<Relation>()) {
      partitioned = partitioned || plan->get<Relation>().partition_count > 0;
      interpreted = interpreted || has_too_many_fields(plan->output(), dialect) ||
                    !dialect.enabled(setting::kWholeStageCodegen);
    }
    interpreted = interpreted || interpreted_call(plan->expressions, dialect) != nullptr;
  });
  return partitioned && interpreted && dialect.enabled(setting::kDynamicPruning);
}

std::vector<PruningCrash> find_pruning_crashes(PlanRef optimized, const Catalog& catalog,
                                               FunctionRef<PlanRef(PlanRef)> planned) {
  std::vector<PruningCrash> crashes;
  const std::vector<PlanRef> sides = filtering_sides(optimized);
  if (sides.empty()) return crashes;
  const auto search = [&](bool broadcast) {
    for (const FilteredScan& scan :
         scans_in(planned(with_sizes_settled(optimized, sides, broadcast, catalog)))) {
      const auto crash = crash_in(scan, broadcast ? Proviso::SideIsBroadcast : Proviso::None);
      const auto is_same = [&](const PruningCrash& known) {
        return known.table->span == crash->table->span &&
               known.pruning->span == crash->pruning->span;
      };
      if (crash && !any_of(crashes, is_same)) crashes.push_back(*crash);
    }
  };
  search(false);
  search(true);
  return crashes;
}

}  // namespace sqlexplain
