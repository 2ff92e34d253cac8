#include "rules/coercion/coercions.hpp"
#include "rules/pipelines/analyzers.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {

std::vector<Batch> analyzer_3_2(bool ansi) {
  const Stage coercions =
      ansi ? Stage("CombinedTypeCoercionRule",
                   {&kInConversion, &kPromoteStringLiterals, &kDecimalPrecision,
                    &kFunctionArgumentConversion, &kConcatCoercion, &kMapZipWithCoercion,
                    &kEltCoercion, &kCaseWhenCoercion, &kIfCoercion, &kStackCoercion, &kDivision,
                    &kIntegralDivision, &kImplicitTypeCasts, &kDateTimeOperations,
                    &kWindowFrameCoercion, &kGetDateFieldOperations})
           : Stage("CombinedTypeCoercionRule", default_coercions());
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
          kDeduplicateRelations,
          kResolveReferences,
          kResolveExpressionsWithNamePlaceholders,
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
          kSessionWindowing,
          kResolveInlineTables,
          kResolveHigherOrderFunctions,
          kResolveLambdaVariables,
          kResolveTimeZone,
          kResolveRandomSeed,
          kResolveBinaryArithmetic,
          kWidenSetOperationTypes,
          coercions,
          kResolveWithCte,
          kFindDataSourceTable,
      }},
      {"Remove TempResolvedColumn", Strategy::Once, {kRemoveTempResolvedColumn}},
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
