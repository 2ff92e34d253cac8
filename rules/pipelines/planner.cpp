#include "rules/pipelines/listing.hpp"
#include "rules/pipelines/optimizers.hpp"
#include "rules/planner/rules.hpp"

namespace sqlexplain {
namespace {

using namespace planner;

constexpr Behavior kPlannerIsModelled{since(v3_1)};

std::vector<ListedBatch> planner_batches() {
  // clang-format off
  return {
      // Each strategy takes other operators, so their order does not change the plan. Joins come
      // first here, since their sides' sizes are estimated on the logical operators.
      {"Planner", Strategy::Once, {
          kJoinSelection, kSpecialLimits, kAggregation, kFileSourceStrategy, kHiveTableScans,
          kDataSourceV2Strategy, kBasicOperators}},
      {"Preparations", Strategy::Once, {
          kInsertAdaptiveSparkPlan, kPlanDynamicPruningFilters, kPlanSubqueries,
          kRemoveRedundantProjects, kEnsureRequirements,
          {kInsertSortForLimitAndOffset, since(v4_0)}, {kPushDownLocalSort, since(v4_3)},
          {kCombineAdjacentAggregation, since(v4_3)},
          {kReplaceHashWithSortAgg, since(v4_3)},
          {kRemoveRedundantPhysicalSorts, before(v4_3)},
          {kRemoveRedundantWindowGroupLimits, since(v3_5)}, kDisableUnnecessaryBucketedScan,
          {kRemoveRedundantPhysicalSorts, since(v4_3)},
          kApplyColumnarRulesAndInsertTransitions, kCollapseCodegenStages,
          {kReuseExchange, before(v3_2)}, {kReuseSubquery, before(v3_2)},
          {kReuseExchangeAndSubquery, since(v3_2)}}},
  };
  // clang-format on
}

}  // namespace

bool has_planner(const Dialect& dialect) { return dialect.has(kPlannerIsModelled); }

const Pipeline& planner_pipeline(const Dialect& dialect) {
  static PerRelease<Pipeline> pipelines;
  return pipelines.get(dialect.release(), [&] {
    return Pipeline{Phase::Planner, batches_on(dialect.release(), planner_batches())};
  });
}

}  // namespace sqlexplain
