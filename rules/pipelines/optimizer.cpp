// Spark's batches, less the rules for data sources, Datasets and Python, and those of the clock.
#include "base/text.hpp"
#include "dialect/optimizer_settings.hpp"
#include "rules/optimizer/rules.hpp"
#include "rules/pipelines/listing.hpp"
#include "rules/pipelines/optimizers.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {
namespace {

using namespace optimizer;
using enum Strategy;

/// The lists below are complete for these releases.
constexpr Behavior kOptimizerIsModelled{between(v3_1, v3_5)};

std::vector<ListedStage> operator_rules() {
  return {
      kPushProjectionThroughUnion,
      kReorderJoin,
      kEliminateOuterJoin,
      kPushDownPredicates,
      kPushDownLeftSemiAntiJoin,
      kPushLeftSemiLeftAntiThroughJoin,
      kLimitPushDown,
      {kLimitPushDownThroughWindow, since(v3_2)},
      kColumnPruning,
      kCollapseRepartition,
      kCollapseProject,
      kOptimizeWindowFunctions,
      kCollapseWindow,
      kCombineFilters,
      kEliminateLimits,
      kCombineUnions,
      {kOptimizeRepartition, since(v3_2)},
      kTransposeWindow,
      kNullPropagation,
      kConstantPropagation,
      kFoldablePropagation,
      kOptimizeIn,
      kConstantFolding,
      kEliminateAggregateFilter,
      kReorderAssociativeOperator,
      kLikeSimplification,
      kBooleanSimplification,
      kSimplifyConditionals,
      {kPushFoldableIntoBranches, since(v3_2)},
      kRemoveDispensableExpressions,
      kSimplifyBinaryComparison,
      kReplaceNullWithFalseInPredicate,
      kPruneFilters,
      kSimplifyCasts,
      kSimplifyCaseConversionExpressions,
      kRewriteCorrelatedScalarSubquery,
      {kRewriteLateralSubquery, since(v3_2)},
      kRemoveRedundantAliases,
      {kRemoveRedundantAggregates, since(v3_2)},
      kUnwrapCastInBinaryComparison,
      kRemoveNoopOperators,
      kSimplifyExtractValueOps,
      {kOptimizeJsonExprs, before(v3_2)},
      {kOptimizeCsvJsonExprs, since(v3_2)},
      kCombineConcats,
      // The one later rule that is known to decide whether a pruning filter reaches a table.
      {kOptimizeRand, since(v3_4)},
  };
}

std::vector<ListedBatch> optimizer_batches() {
  // clang-format off
  return {
      {"Eliminate Distinct", Once, {kEliminateDistinct}},
      {"Finish Analysis", Once, {
          kEliminateResolvedHint, kEliminateSubqueryAliases, kEliminateView, kReplaceExpressions,
          kRewriteNonCorrelatedExists, kGetCurrentDatabaseAndCatalog}, before(v3_2)},
      {"Finish Analysis", Once, {kFinishAnalysis}, since(v3_2)},
      {"Inline CTE", Once, {kInlineCte}, since(v3_2)},
      {"Union", Once, {
          {kRemoveNoopOperators, since(v3_2)}, kCombineUnions, {kRemoveNoopUnion, since(v3_2)}}},
      {"OptimizeLimitZero", Once, {kOptimizeLimitZero}},
      {"LocalRelation early", FixedPoint, {
          kConvertToLocalRelation, kPropagateEmptyRelation, kUpdateAttributeNullability}},
      {"Pullup Correlated Expressions", Once, {
          {kOptimizeOneRowRelationSubquery, since(v3_2)}, kPullupCorrelatedPredicates}},
      {"Subquery", Once, {kOptimizeSubqueries}},
      {"Replace Operators", FixedPoint, {
          kRewriteExceptAll, kRewriteIntersectAll, kReplaceIntersectWithSemiJoin,
          kReplaceExceptWithFilter, kReplaceExceptWithAntiJoin, kReplaceDistinctWithAggregate}},
      {"Aggregate", FixedPoint, {
          kRemoveLiteralFromGroupExpressions, kRemoveRepetitionFromGroupExpressions}},
      {"Operator Optimization before Inferring Filters", FixedPoint, operator_rules()},
      {"Infer Filters", Once, {kInferFiltersFromGenerate, kInferFiltersFromConstraints}},
      {"Operator Optimization after Inferring Filters", FixedPoint, operator_rules()},
      {"Push extra predicate through join", FixedPoint, {
          kPushExtraPredicateThroughJoin, kPushDownPredicates}},
      {"Early Filter and Projection Push-Down", Once, {kSchemaPruning, kPruneFileSourcePartitions}},
      {"Eliminate Sorts", Once, {kEliminateSorts}},
      {"Decimal Optimizations", FixedPoint, {kDecimalAggregates}},
      {"Distinct Aggregate Rewrite", Once, {kRewriteDistinctAggregates}},
      {"LocalRelation", FixedPoint, {
          kConvertToLocalRelation, kPropagateEmptyRelation, kUpdateAttributeNullability}},
      {"Check Cartesian Products", Once, {kCheckCartesianProducts}},
      {"RewriteSubquery", Once, {
          kRewritePredicateSubquery, kColumnPruning, kCollapseProject, kRemoveNoopOperators}},
      {"NormalizeFloatingNumbers", Once, {kNormalizeFloatingNumbers}},
      {"PartitionPruning", Once, {kPartitionPruning, {kOptimizeSubqueries, before(v3_2)}}},
      {"Pushdown Filters from PartitionPruning", FixedPoint, {kPushDownPredicates}},
      {"Cleanup filters that cannot be pushed down", Once, {
          kCleanupDynamicPruningFilters, kPruneFilters}},
      {"Extract Python UDFs", Once, {
          kCheckCartesianProducts, kColumnPruning, kRemoveNoopOperators}},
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
    &kGetCurrentDatabaseAndCatalog,
    &kNormalizeFloatingNumbers,
    &kPullupCorrelatedPredicates,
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
};

/// The setting lists full class names, with commas between them.
bool is_excluded(const Stage& stage, std::string_view setting) {
  while (!setting.empty() && !contains(kRequired, stage.rule)) {
    const std::string_view entry = setting.substr(0, setting.find(','));
    if (trim(entry).ends_with(formatted(".{}", stage.name))) return true;
    setting.remove_prefix(std::min(setting.size(), entry.size() + 1));
  }
  return false;
}

}  // namespace

bool shows_optimizer(const Dialect& dialect) { return dialect.has(kOptimizerIsModelled); }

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
