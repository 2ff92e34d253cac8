// Spark's batches, less the rules for data sources, Datasets and Python, and those of the clock.
#include "base/text.hpp"
#include "base/words.hpp"
#include "dialect/optimizer_settings.hpp"
#include "rules/optimizer/rules.hpp"
#include "rules/pipelines/listing.hpp"
#include "rules/pipelines/optimizers.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {
namespace {

using namespace optimizer;
using enum Strategy;

std::vector<ListedStage> operator_rules() {
  return {
      kPushProjectionThroughUnion,
      {kPushProjectionThroughLimit, between(v3_4, v4_1)},
      {kPushProjectionThroughLimitAndOffset, since(v4_1)},
      kReorderJoin,
      kEliminateOuterJoin,
      {kPushPredicateThroughJoin, before(v3_0)},
      {kPushDownPredicate, before(v3_0)},
      {kPushDownPredicates, since(v3_0)},
      {kPushDownLeftSemiAntiJoin, since(v3_0)},
      {kPushLeftSemiLeftAntiThroughJoin, since(v3_0)},
      {kOptimizeJoinCondition, since(v4_0)},
      kLimitPushDown,
      {kLimitPushDownThroughWindow, since(v3_2)},
      kColumnPruning,
      {kGenerateOptimization, since(v3_3)},
      kCollapseRepartition,
      kCollapseProject,
      {kOptimizeWindowFunctions, since(v3_1)},
      kCollapseWindow,
      {kCombineFilters, before(v3_5)},
      {kEliminateOffsets, since(v3_4)},
      {kCombineLimits, before(v3_1)},
      {kEliminateLimits, since(v3_1)},
      kCombineUnions,
      {kOptimizeRepartition, since(v3_2)},
      {kEliminateWindowPartitions, since(v4_0)},
      {kTransposeWindow, since(v3_0)},
      {kPullUpProjectAliasThroughWindow, since(v4_3)},
      kNullPropagation,
      {kRewriteNonCorrelatedExists, since(v3_5)},
      {kNullDownPropagation, since(v3_3)},
      kConstantPropagation,
      kFoldablePropagation,
      kOptimizeIn,
      {kOptimizeRand, since(v3_4)},
      kConstantFolding,
      {kEliminateAggregateFilter, since(v3_1)},
      kReorderAssociativeOperator,
      kLikeSimplification,
      kBooleanSimplification,
      kSimplifyConditionals,
      {kPushFoldableIntoBranches, since(v3_2)},
      {kRemoveDispensableExpressions, before(v4_0)},
      kSimplifyBinaryComparison,
      {kReplaceNullWithFalseInPredicate, since(v3_0)},
      kPruneFilters,
      {kEliminateSorts, before(v3_0)},
      kSimplifyCasts,
      kSimplifyCaseConversionExpressions,
      kRewriteCorrelatedScalarSubquery,
      {kRewriteLateralSubquery, since(v3_2)},
      kRemoveRedundantAliases,
      {kRemoveRedundantAggregates, since(v3_2)},
      {kUnwrapCastInBinaryComparison, since(v3_1)},
      {kRemoveRedundantProject, before(v3_0)},
      {kRemoveNoopOperators, since(v3_0)},
      kSimplifyExtractValueOps,
      {kOptimizeJsonExprs, between(v3_1, v3_2)},
      {kOptimizeCsvJsonExprs, since(v3_2)},
      kCombineConcats,
  };
}

std::vector<ListedBatch> optimizer_batches() {
  const std::vector<ListedStage> unions = {
      {kRemoveNoopOperators, since(v3_2)}, kCombineUnions, {kRemoveNoopUnion, since(v3_2)}};
  const std::vector<ListedStage> local = {
      kConvertToLocalRelation, kPropagateEmptyRelation, {kUpdateAttributeNullability, since(v3_1)}};
  // clang-format off
  return {
      {"Eliminate Distinct", Once, {kEliminateDistinct}, before(v3_4)},
      {"Finish Analysis", Once, {
          {kEliminateResolvedHint, since(v3_0)}, kEliminateSubqueryAliases, kEliminateView,
          kReplaceExpressions, {kRewriteNonCorrelatedExists, since(v3_0)},
          {kGetCurrentDatabase, before(v3_1)}, {kGetCurrentDatabaseAndCatalog, since(v3_1)},
          {kRewriteDistinctAggregates, before(v3_1)}}, before(v3_2)},
      {"Finish Analysis", Once, {kFinishAnalysis}, since(v3_2)},
      {"Rewrite With expression", FixedPoint, {kRewriteWithExpression}, since(v4_0)},
      {"Eliminate Distinct", Once, {kEliminateDistinct}, since(v3_4)},
      {"Inline CTE", Once, {kInlineCte}, since(v3_2)},
      {"Union", Once, unions, before(v3_5)},
      {"Union", FixedPoint, unions, since(v3_5)},
      {"OptimizeLimitZero", Once, {kOptimizeLimitZero}, between(v3_0, v3_4)},
      {"LocalRelation early", FixedPoint, local},
      {"Pullup Correlated Expressions", Once, {
          {kOptimizeOneRowRelationSubquery, since(v3_2)}, kPullupCorrelatedPredicates}},
      {"Subquery", Once, {kOptimizeSubqueries, {kOptimizeOneRowRelationSubquery, since(v4_0)}}},
      {"Replace Operators", FixedPoint, {
          kRewriteExceptAll, kRewriteIntersectAll, kReplaceIntersectWithSemiJoin,
          kReplaceExceptWithFilter, kReplaceExceptWithAntiJoin, kReplaceDistinctWithAggregate}},
      {"Aggregate", FixedPoint, {
          kRemoveLiteralFromGroupExpressions, kRemoveRepetitionFromGroupExpressions}},
      {"Operator Optimization before Inferring Filters", FixedPoint, operator_rules()},
      {"Infer Filters", Once, {
          {kInferFiltersFromGenerate, since(v3_1)}, kInferFiltersFromConstraints}},
      {"Operator Optimization after Inferring Filters", FixedPoint, operator_rules()},
      {"Push extra predicate through join", FixedPoint, {
          kPushExtraPredicateThroughJoin, kPushDownPredicates}, since(v3_1)},
      {"Early Filter and Projection Push-Down", Once, {
          kSchemaPruning, {kV1Writes, since(v3_4)}, kPruneFileSourcePartitions}, since(v3_0)},
      {"Remove Redundant Sorts", Once, {kRemoveRedundantSorts}, before(v3_0)},
      {"Eliminate Sorts", Once, {
          kEliminateSorts, {kRemoveRedundantSorts, since(v4_0)}}, since(v3_0)},
      {"Decimal Optimizations", FixedPoint, {kDecimalAggregates}},
      {"Distinct Aggregate Rewrite", Once, {kRewriteDistinctAggregates}, since(v3_1)},
      {"LocalRelation", FixedPoint, local},
      {"Optimize One Row Plan", FixedPoint, {kOptimizeOneRowPlan}, since(v3_3)},
      {"Check Cartesian Products", Once, {kCheckCartesianProducts}},
      {"RewriteSubquery", Once, {
          kRewritePredicateSubquery, {kNullPropagation, since(v4_2)},
          {kPushPredicateThroughJoin, since(v3_4)}, {kLimitPushDown, since(v3_4)}, kColumnPruning,
          kCollapseProject, {kRemoveRedundantAliases, since(v3_3)},
          {kRemoveRedundantProject, before(v3_0)}, {kRemoveNoopOperators, since(v3_0)}}},
      {"UpdateAttributeReferences", Once, {kUpdateNullabilityInAttributeReferences}, before(v3_0)},
      {"Prune File Source Table Partitions", Once, {kPruneFileSourcePartitions}, before(v3_0)},
      {"NormalizeFloatingNumbers", Once, {kNormalizeFloatingNumbers}, since(v3_0)},
      {"PartitionPruning", Once, {
          kPartitionPruning, {kOptimizeSubqueries, before(v3_2)}}, since(v3_0)},
      {"InjectRuntimeFilter", Once, {kInjectRuntimeFilter}, since(v3_3)},
      {"MergeScalarSubqueries", Once, {
          kMergeScalarSubqueries, kRewriteDistinctAggregates}, between(v3_3, v4_2)},
      {"MergeSubplans", Once, {kMergeSubplans, kRewriteDistinctAggregates}, since(v4_2)},
      {"Pushdown Filters from PartitionPruning", FixedPoint, {kPushDownPredicates}, since(v3_0)},
      {"Cleanup filters that cannot be pushed down", Once, {
          kCleanupDynamicPruningFilters, {kBooleanSimplification, since(v3_3)}, kPruneFilters},
       since(v3_0)},
      {"Extract Python UDFs", Once, {
          kCheckCartesianProducts, kColumnPruning, {kLimitPushDown, since(v3_4)},
          kPushPredicateThroughNonJoin, {kPushProjectionThroughLimit, between(v3_4, v4_1)},
          {kPushProjectionThroughLimitAndOffset, since(v4_1)}, kRemoveNoopOperators}, since(v3_0)},
      {"Infer window group limit", Once, {
          kInferWindowGroupLimit, kLimitPushDown, kLimitPushDownThroughWindow,
          {kEliminateLimits, before(v4_1)}, kConstantFolding, {kEliminateLimits, since(v4_1)}},
       since(v3_5)},
      {"Replace CTE with Repartition", Once, {kReplaceCteRefWithRepartition}, since(v3_3)},
  };
  // clang-format on
}

/// Spark cannot run a query without these, and ignores a wish to exclude them.
const Rule* const kRequired[] = {
    &kEliminateDistinct,
    &kEliminateResolvedHint,
    &kEliminateSubqueryAliases,
    &kEliminateView,
    &kFinishAnalysis,
    &kGetCurrentDatabase,
    &kGetCurrentDatabaseAndCatalog,
    &kNormalizeFloatingNumbers,
    &kPullupCorrelatedPredicates,
    &kReplaceCteRefWithRepartition,
    &kReplaceDistinctWithAggregate,
    &kReplaceExceptWithAntiJoin,
    &kReplaceExceptWithFilter,
    &kReplaceExpressions,
    &kReplaceIntersectWithSemiJoin,
    &kRewriteCorrelatedScalarSubquery,
    &kRewriteDistinctAggregates,
    &kRewriteExceptAll,
    &kRewriteIntersectAll,
    &kRewriteLateralSubquery,
    &kRewritePredicateSubquery,
    &kRewriteWithExpression,
};

/// The setting lists full class names, with commas between them.
bool is_excluded(const Stage& stage, std::string_view setting) {
  const auto names_it = [&](std::string_view entry) {
    return trim(entry).ends_with(formatted(".{}", stage.name));
  };
  return any_of(words_of(setting, ','), names_it) && !contains(kRequired, stage.rule);
}

}  // namespace

Pipeline optimizer_pipeline(const Dialect& dialect) {
  static PerRelease<std::vector<Batch>> batches;
  Pipeline pipeline{Phase::Optimizer, batches.get(dialect.release(), [&] {
                      return batches_on(dialect.release(), optimizer_batches());
                    })};
  const std::string_view excluded = dialect.value(setting::kExcludedRules);
  for (Batch& batch : pipeline.batches) {
    std::erase_if(batch.stages, [&](const Stage& stage) { return is_excluded(stage, excluded); });
  }
  return pipeline;
}

}  // namespace sqlexplain
