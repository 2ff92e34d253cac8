#include "rules/coercion/coercions.hpp"
#include "rules/pipelines/analyzers.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {

std::vector<Batch> analyzer_2_4() {
  // clang-format off
  return {
      {"Hints", Strategy::FixedPoint, {kResolveBroadcastHints, kResolveCoalesceHints, kRemoveAllHints}},
      {"Simple Sanity Check", Strategy::Once, {kLookupFunctions}},
      {"Substitution", Strategy::FixedPoint, {kEagerCteSubstitution, kWindowsSubstitution, kSubstituteUnresolvedOrdinals}},
      {"Resolution", Strategy::FixedPoint, {
          kResolveTableValuedFunctions,
          kResolveRelations,
          kResolveReferences,
          kResolveCreateNamedStruct,
          kResolveUpCast,
          kResolveGroupingAnalytics,
          kResolvePivot,
          kResolveOrdinalInOrderByAndGroupBy,
          kResolveAggAliasInGroupBy,
          kResolveMissingReferences,
          kExtractGenerator,
          kResolveGenerate,
          kResolveFunctions,
          kResolveAliases,
          kResolveSubquery,
          kResolveSubqueryColumnAliases,
          kResolveWindowOrder,
          kResolveWindowFrame,
          kResolveNaturalAndUsingJoin,
          kExtractWindowExpressions,
          kGlobalAggregates,
          kResolveAggregateFunctions,
          kTimeWindowing,
          kResolveInlineTables,
          kResolveHigherOrderFunctions,
          kResolveLambdaVariables,
          kResolveTimeZone,
          kResolveRandomSeed,
          kInConversion,
          kWidenSetOperationTypes,
          kPromoteStrings,
          kDecimalPrecision,
          kBooleanEquality,
          kFunctionArgumentConversion,
          kConcatCoercion,
          kEltCoercion,
          kCaseWhenCoercion,
          kIfCoercion,
          kStackCoercion,
          kDivision,
          kImplicitTypeCasts,
          kCalendarIntervalOperations,
          kWindowFrameCoercion,
          kFindDataSourceTable,
      }},
      {"Post-Hoc Resolution", Strategy::Once, {kPreprocessTableInsertion, kDataSourceAnalysis}},
      {"Nondeterministic", Strategy::Once, {kPullOutNondeterministic}},
      {"FixNullability", Strategy::Once, {kFixNullability}},
      {"Subquery", Strategy::Once, {kUpdateOuterReferences}},
      {"Cleanup", Strategy::FixedPoint, {kCleanupAliases}},
  };
  // clang-format on
}

}  // namespace sqlexplain
