// Spark's batches in its order, less the rules that no SQL statement can reach.
#include "rules/checks/checks.hpp"
#include "rules/coercion/coercions.hpp"
#include "rules/pipelines/listing.hpp"
#include "rules/pipelines/pipelines.hpp"
#include "rules/resolution/resolutions.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

using enum Strategy;

/// Rules of their own at first, and later the members of one combined rule.
std::vector<ListedStage> coercion_rules(bool ansi) {
  const ReleaseSet in_ansi = ansi ? kEveryRelease : kNoRelease;
  const ReleaseSet outside_ansi = ansi ? kNoRelease : kEveryRelease;
  return {
      {kCollationTypeCasts, since(v4_0)},
      kInConversion,
      {kWidenSetOperationTypes, before(v3_2)},
      {kPromoteStrings, outside_ansi},
      {kPromoteStringLiterals, in_ansi & before(v3_3)},
      {kPromoteStringsAnsi, in_ansi & since(v3_3)},
      kDecimalPrecision,
      {kBooleanEquality, outside_ansi},
      kFunctionArgumentConversion,
      kConcatCoercion,
      {kMapZipWithCoercion, since(v3_0)},
      kEltCoercion,
      kCaseWhenCoercion,
      kIfCoercion,
      kStackCoercion,
      kDivision,
      {kIntegralDivision, since(v3_0)},
      kImplicitTypeCasts,
      {kDateTimeOperationsCalendar, before(v3_0)},
      {kDateTimeOperations, since(v3_0)},
      kWindowFrameCoercion,
      {kStringLiteralCoercion, outside_ansi & since(v3_0)},
      {kGetDateFieldOperations, in_ansi},
  };
}

std::vector<Stage> coercion_stages(Release release, bool ansi) {
  const std::vector<ListedStage> list = coercion_rules(ansi);
  if (before(v3_2).has(release)) return stages_on(release, list);
  std::vector<const CoercionRule*> members;
  members.reserve(list.size());
  for (const ListedStage& entry : list) {
    if (entry.releases.has(release)) members.push_back(entry.coercion);
  }
  const bool is_named_for_ansi = ansi && since(v3_3).has(release);
  return {{is_named_for_ansi ? kAnsiCombinedTypeCoercionRule : kCombinedTypeCoercionRule, members}};
}

std::vector<ListedStage> resolution_rules() {
  const ListedStage coercions;
  return {
      {kResolveTableValuedFunctions, before(v3_4)},
      {kResolveUserSpecifiedColumns, between(v3_1, v3_5)},
      kResolveRelations,
      {kAddMetadataColumns, since(v3_1)},
      {kDeduplicateRelations, since(v3_2)},
      {kResolveCollationName, since(v4_0)},
      {kResolveReferences, before(v3_4)},
      {kResolveReferencesByClause, since(v3_4)},
      {kResolveLateralColumnAliasReference, since(v3_4)},
      {kResolveCreateNamedStruct, before(v3_2)},
      {kResolveExpressionsWithNamePlaceholders, since(v3_2)},
      kResolveUpCast,
      kResolveGroupingAnalytics,
      kResolvePivot,
      {kResolveUnpivot, since(v3_4)},
      kResolveOrdinalInOrderByAndGroupBy,
      {kResolveAggAliasInGroupBy, before(v3_4)},
      {kResolveMissingReferences, before(v3_4)},
      kExtractGenerator,
      kResolveGenerate,
      kResolveFunctions,
      {kValidateAndStripPipeExpressions, since(v4_0)},
      {kResolveSqlFunctions, since(v4_0)},
      {kResolveSqlTableFunctions, since(v4_0)},
      kResolveAliases,
      kResolveSubquery,
      kResolveSubqueryColumnAliases,
      {kApplyDefaultCollationToStringType, since(v4_0)},
      kResolveWindowOrder,
      kResolveWindowFrame,
      kResolveNaturalAndUsingJoin,
      kResolveOutputRelation,
      {kResolveRowLevelCommandAssignments, between(v3_2, v3_5)},
      kExtractWindowExpressions,
      kGlobalAggregates,
      {kResolveAggregateFunctionsByTrial, before(v3_2)},
      {kResolveAggregateFunctions, since(v3_2)},
      kTimeWindowing,
      {kSessionWindowing, since(v3_2)},
      {kResolveWindowTime, since(v3_4)},
      kResolveInlineTables,
      {kResolveHigherOrderFunctions, before(v3_3)},
      kResolveLambdaVariables,
      kResolveTimeZone,
      kResolveRandomSeed,
      {kResolveBinaryArithmetic, since(v3_0)},
      {kResolveRowLevelCommandAssignments, since(v3_5)},
      {kUnpivotCoercion, since(v3_4)},
      {kWidenSetOperationTypes, since(v3_2)},
      coercions,
      {kResolveWithCte, since(v3_2)},
      {kExtractSemiStructuredFields, since(v4_1)},
      kFindDataSourceTable,
      {kDeltaAnalysis, since(v3_0)},
  };
}

Pipeline analyzer(Release release, bool ansi) {
  // clang-format off
  static const std::vector<ListedBatch> kList{
      {"Hints", FixedPoint, {
          kResolveBroadcastHints, kResolveCoalesceHints, kRemoveAllHints}, before(v3_0)},
      {"Simple Sanity Check", Once, {kLookupFunctions}, before(v3_0)},
      {"Substitution", FixedPoint, {
          {kCteSubstitutionEager, before(v3_0)},
          {kCteSubstitution, since(v3_0)},
          kWindowsSubstitution,
          {kSubstituteUnresolvedOrdinals, before(v4_1)}}},
      {"Apply Limit All", Once, {kApplyLimitAll}, since(v4_1)},
      {"Disable Hints", Once, {kDisableHints}, since(v3_1)},
      {"Hints", FixedPoint, {kResolveJoinStrategyHints, kResolveCoalesceHints}, since(v3_0)},
      {"Simple Sanity Check", Once, {kLookupFunctions}, since(v3_0)},
      {"Resolution", FixedPoint, resolution_rules()},
      {"Remove TempResolvedColumn", Once, {kRemoveTempResolvedColumn}, since(v3_2)},
      {"Apply Char Padding", Once, {kApplyCharTypePadding}, between(v3_1, v3_4)},
      {"Post-Hoc Resolution", Once, {
          {kPreprocessTableUpdate, since(v3_0)},
          {kPreprocessTableMerge, since(v3_0)},
          kRelationConversions,
          kPreprocessTableInsertion,
          kDataSourceAnalysis,
          kHiveAnalysis,
          {kApplyCharTypePadding, since(v3_4)}}},
      {"Remove Unresolved Hints", Once, {kRemoveAllHints}, since(v3_0)},
      {"Nondeterministic", Once, {kPullOutNondeterministic}},
      {"FixNullability", Once, {kFixNullability}, before(v3_0)},
      {"UpdateNullability", Once, {kUpdateAttributeNullability}, between(v3_0, v3_5)},
      {"ScalaUDF Null Handling", FixedPoint, {kUpdateAttributeNullability}, since(v3_5)},
      {"Subquery", Once, {kUpdateOuterReferences}},
      {"Cleanup", FixedPoint, {kCleanupAliases}},
      {"ResolveUnresolvedHaving", Once, {kResolveUnresolvedHaving}, since(v4_1)},
  };
  // clang-format on
  return {Phase::Analyzer, batches_on(release, kList, coercion_stages(release, ansi)),
          check_analysis, check_time_casts};
}

}  // namespace

const Pipeline& analyzer_pipeline(const Dialect& dialect) {
  static PerRelease<Pipeline> pipelines[2];
  const bool ansi = uses_ansi_coercion(dialect);
  return pipelines[ansi ? 1 : 0].get(dialect.release(),
                                     [&] { return analyzer(dialect.release(), ansi); });
}

}  // namespace sqlexplain
