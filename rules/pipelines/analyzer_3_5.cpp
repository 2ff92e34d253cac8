#include "rules/coercion/coercions.hpp"
#include "rules/pipelines/analyzers.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {

std::vector<Batch> analyzer_3_5(bool ansi) {
  const Stage coercions = ansi ? Stage("AnsiCombinedTypeCoercionRule", ansi_coercions())
                               : Stage("CombinedTypeCoercionRule", default_coercions());
  // clang-format off
  return {
      {"Substitution", Strategy::FixedPoint, {kCteSubstitution, kWindowsSubstitution, kSubstituteUnresolvedOrdinals}},
      {"Hints", Strategy::FixedPoint, {kResolveJoinStrategyHints, kResolveCoalesceHints}},
      {"Simple Sanity Check", Strategy::Once, {kLookupFunctions}},
      {"Resolution", Strategy::FixedPoint, {
          kResolveRelations,
          kAddMetadataColumns,
          kDeduplicateRelations,
          kResolveReferences,
          kResolveLateralColumnAliasReference,
          kResolveExpressionsWithNamePlaceholders,
          kResolveUpCast,
          kResolveGroupingAnalytics,
          kResolvePivot,
          kResolveUnpivot,
          kResolveOrdinalInOrderByAndGroupBy,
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
          kSessionWindowing,
          kResolveWindowTime,
          kResolveInlineTables,
          kResolveLambdaVariables,
          kResolveTimeZone,
          kResolveRandomSeed,
          kResolveBinaryArithmetic,
          kUnpivotCoercion,
          kWidenSetOperationTypes,
          coercions,
          kResolveWithCte,
          kFindDataSourceTable,
      }},
      {"Remove TempResolvedColumn", Strategy::Once, {kRemoveTempResolvedColumn}},
      {"Post-Hoc Resolution", Strategy::Once, {kPreprocessTableInsertion, kDataSourceAnalysis, kApplyCharTypePadding}},
      {"Remove Unresolved Hints", Strategy::Once, {kRemoveAllHints}},
      {"Nondeterministic", Strategy::Once, {kPullOutNondeterministic}},
      {"ScalaUDF Null Handling", Strategy::FixedPoint, {kUpdateAttributeNullability}},
      {"Subquery", Strategy::Once, {kUpdateOuterReferences}},
      {"Cleanup", Strategy::FixedPoint, {kCleanupAliases}},
  };
  // clang-format on
}

}  // namespace sqlexplain
