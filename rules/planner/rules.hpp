#pragma once

#include "engine/rule.hpp"

/// The planner's strategies, and its rules on the physical tree. Each is in the file of its name.
namespace sqlexplain::planner {

extern const Rule kAggregation;
extern const Rule kApplyColumnarRulesAndInsertTransitions;
extern const Rule kBasicOperators;
extern const Rule kCollapseCodegenStages;
extern const Rule kCombineAdjacentAggregation;
extern const Rule kDataSourceV2Strategy;
extern const Rule kDisableUnnecessaryBucketedScan;
extern const Rule kEnsureRequirements;
extern const Rule kFileSourceStrategy;
extern const Rule kHiveTableScans;
extern const Rule kInsertAdaptiveSparkPlan;
extern const Rule kInsertSortForLimitAndOffset;
extern const Rule kJoinSelection;
extern const Rule kPlanDynamicPruningFilters;
extern const Rule kPlanSubqueries;
extern const Rule kPushDownLocalSort;
extern const Rule kRemoveRedundantPhysicalSorts;
extern const Rule kRemoveRedundantProjects;
extern const Rule kRemoveRedundantWindowGroupLimits;
extern const Rule kReplaceHashWithSortAgg;
extern const Rule kReuseExchange;
extern const Rule kReuseExchangeAndSubquery;
extern const Rule kReuseSubquery;
extern const Rule kSpecialLimits;

}  // namespace sqlexplain::planner
