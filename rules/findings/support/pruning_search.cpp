#include "rules/findings/support/pruning_search.hpp"

#include "dialect/behaviors.hpp"
#include "dialect/optimizer_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/dynamic_pruning.hpp"
#include "rules/optimizer/support/estimates.hpp"
#include "rules/optimizer/support/nested_fields.hpp"
#include "rules/optimizer/support/same_result.hpp"
#include "rules/optimizer/support/scans.hpp"

namespace sqlexplain {
namespace {

using namespace optimizer;
using Cause = PruningCrash::Cause;
using Proviso = PruningCrash::Proviso;

/// Only whole-stage code takes the result of a pruning subquery along to the executors.
constexpr Behavior kPruningResultStaysOnDriver{since(v3_3)};

ExprRef interpreted_call(Exprs exprs, const Dialect& dialect) {
  for (const ExprRef expr : exprs) {
    const ExprRef call = find(expr, kAny<Call>, [&](ExprRef node) {
      return !node->foldable && has_trait(node, Trait::NoGeneratedCode, dialect);
    });
    if (call != nullptr) return call;
  }
  return nullptr;
}

std::size_t field_count(Exprs columns) {
  std::size_t count = 0;
  for (const ExprRef column : columns) count += leaf_count(column->type);
  return count;
}

bool is_too_wide(std::size_t fields, const Dialect& dialect) {
  return static_cast<long long>(fields) > dialect.number(setting::kCodegenMaxFields);
}

/// Whether a hash join of this type can be built from that side.
bool can_build(JoinType type, bool left) {
  return type == JoinType::Inner || (left ? type == JoinType::RightOuter
                                          : type == JoinType::LeftOuter || is_semi_or_anti(type));
}

/// None if Spark will not broadcast that side of the join.
std::optional<Proviso> broadcast_of(const Join& join, bool left, const Dialect& dialect) {
  if (!can_build(join.type, left)) return std::nullopt;
  const JoinStrategy own = left ? join.hint.left : join.hint.right;
  JoinStrategy other = left ? join.hint.right : join.hint.left;
  if (other != JoinStrategy::Merge && !can_build(join.type, !left)) other = JoinStrategy::None;
  if (own == JoinStrategy::Broadcast)
    return other == own ? Proviso::SideIsBroadcast : Proviso::None;
  const bool by_size = own == JoinStrategy::None && other == JoinStrategy::None;
  if (!by_size || broadcast_threshold(dialect) < 0) return std::nullopt;
  return Proviso::SideIsBroadcast;
}

/// The subquery runs if a join broadcasts the same rows, or else if it may run on its own.
std::optional<Proviso> survival_of(PlanRef side, PlanRef root) {
  const Dialect& dialect = root->tree->dialect;
  std::optional<Proviso> best;
  if (!dialect.enabled(setting::kPruningNeedsBroadcast)) best = Proviso::PruningPays;
  if (!dialect.enabled(setting::kExchangeReuse)) return best;
  for_each(root, kAny<Join>, [&](PlanRef plan) {
    for (std::size_t i = 0; plan->is<Join>() && i < 2; ++i) {
      const auto proviso = broadcast_of(plan->get<Join>(), i == 0, dialect);
      if (proviso && (!best || proviso < best) && same_result(plan->children[i], side))
        best = proviso;
    }
  });
  return best;
}

std::optional<PruningCrash> crash_in(const Scan& scan, PlanRef root) {
  const Dialect& dialect = root->tree->dialect;
  const Exprs partitions = partition_columns(scan.table->get<Relation>());
  const ColumnSet partition_set(partitions);
  // A condition on partition columns alone chooses files on the driver, and reaches no executor.
  PruningCrash crash{.table = scan.table, .conditions = filtered(scan.filters, [&](ExprRef filter) {
                                            return !reads_columns(filter) ||
                                                   !partition_set.covers(filter);
                                          })};
  crash.call = interpreted_call(crash.conditions, dialect);
  crash.fields_read =
      field_count(references(concatenated(concatenated(scan.items, crash.conditions), partitions)));
  if (crash.call == nullptr) {
    const bool compiled = dialect.enabled(setting::kWholeStageCodegen);
    if (compiled && !is_too_wide(crash.fields_read, dialect)) return std::nullopt;
    crash.cause = compiled ? Cause::TooManyFields : Cause::WholeStageOff;
  }
  for (const ExprRef pruning : filtered(crash.conditions, is_dynamic_pruning)) {
    crash.pruning = pruning;
    crash.filtering_side = pruning->get<Subquery>().plan.value;
    if (const auto proviso = survival_of(crash.filtering_side, root)) {
      crash.proviso = *proviso;
      return crash;
    }
  }
  return std::nullopt;
}

void search(PlanRef plan, PlanRef root, std::vector<PruningCrash>& crashes) {
  if (!plan->has(kAny<Subquery>)) return;
  const Scan scan = as_scan(plan);
  if (scan.table == nullptr) {
    for (const PlanRef child : plan->children) search(child, root, crashes);
  } else if (auto crash = crash_in(scan, root)) {
    crashes.push_back(std::move(*crash));
  }
}

void search_query(PlanRef root, std::vector<PruningCrash>& crashes) {
  search(root, root, crashes);
  for_each(root, kAny<Subquery>, [&](PlanRef plan) {
    for (const ExprRef subquery : subqueries_of(plan)) {
      // A pruning subquery only repeats a side of a join.
      if (!is_dynamic_pruning(subquery))
        search_query(subquery->get<Subquery>().plan.value, crashes);
    }
  });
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
      interpreted = interpreted || is_too_wide(field_count(plan->output()), dialect) ||
                    !dialect.enabled(setting::kWholeStageCodegen);
    }
    interpreted = interpreted || interpreted_call(plan->expressions, dialect) != nullptr;
  });
  return partitioned && interpreted && dialect.enabled(setting::kDynamicPruning);
}

std::vector<PruningCrash> find_pruning_crashes(PlanRef optimized) {
  std::vector<PruningCrash> crashes;
  search_query(optimized, crashes);
  return crashes;
}

}  // namespace sqlexplain
