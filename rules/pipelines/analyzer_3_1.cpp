#include "rules/coercion/coercions.hpp"
#include "rules/pipelines/analyzers.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {

std::vector<Batch> analyzer_3_1() {
  // clang-format off
  return {
      {"Substitution", Strategy::FixedPoint, {kCteSubstitution, kWindowsSubstitution, kSubstituteUnresolvedOrdinals}},
      {"Hints", Strategy::FixedPoint, {kResolveJoinStrategyHints, kResolveCoalesceHints}},
      {"Simple Sanity Check", Strategy::Once, {kLookupFunctions}},
      {"Resolution", Strategy::FixedPoint, {
          kResolveTableValuedFunctions,
          kResolveUserSpecifiedColumns,
          kResolveRelations,
          kAddMetadataColumns,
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
          kResolveBinaryArithmetic,
          kInConversion,
          kWidenSetOperationTypes,
          kPromoteStrings,
          kDecimalPrecision,
          kBooleanEquality,
          kFunctionArgumentConversion,
          kConcatCoercion,
          kMapZipWithCoercion,
          kEltCoercion,
          kCaseWhenCoercion,
          kIfCoercion,
          kStackCoercion,
          kDivision,
          kIntegralDivision,
          kImplicitTypeCasts,
          kDateTimeOperations,
          kWindowFrameCoercion,
          kStringLiteralCoercion,
          kFindDataSourceTable,
      }},
      {"Apply Char Padding", Strategy::Once, {kApplyCharTypePadding}},
      {"Post-Hoc Resolution", Strategy::Once, {kPreprocessTableInsertion, kDataSourceAnalysis}},
      {"Remove Unresolved Hints", Strategy::Once, {kRemoveAllHints}},
      {"Nondeterministic", Strategy::Once, {kPullOutNondeterministic}},
      {"UpdateNullability", Strategy::Once, {kUpdateAttributeNullability}},
      {"Subquery", Strategy::Once, {kUpdateOuterReferences}},
      {"Cleanup", Strategy::FixedPoint, {kCleanupAliases}},
  };
  // clang-format on
}

}  // namespace sqlexplain
