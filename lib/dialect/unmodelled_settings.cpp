#include "dialect/unmodelled_settings.hpp"

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "base/words.hpp"

namespace sqlexplain {
namespace {

using Text = std::string_view;

constexpr UnmodelledSetting analysis(Text key, Text words = {}, Text harmless = {}) {
  return {{.key = key}, SettingReach::Analysis, words, harmless};
}
constexpr UnmodelledSetting values(Text key, Text words) {
  return {{.key = key}, SettingReach::Values, words};
}
constexpr UnmodelledSetting optimizer(Text key, Text words = {}) {
  return {{.key = key}, SettingReach::Optimizer, words};
}
constexpr UnmodelledSetting planner(Text key, Text words = {}) {
  return {{.key = key}, SettingReach::Planner, words};
}

constexpr Text kSubqueries = "(select (with (from (values (table ((select";
constexpr Text kNamesOfTables = "from table view into update use database schema namespace";
constexpr Text kVariantParsers = "parse_json try_parse_json from_json schema_of_json";
/// Their tables are told by USING.
constexpr Text kTableFormats =
    "io.delta. org.apache.spark.sql.delta. org.apache.iceberg. org.apache.spark.sql.hudi. "
    "org.apache.paimon. org.projectnessie.";

// clang-format off
constexpr UnmodelledSetting kUnmodelledSettingRows[] = {
    analysis("spark.sql.alwaysInlineCommonExpr", "between nullif"),
    analysis("spark.sql.analyzer.dontDeduplicateExpressionIfExprIdInOutput"),
    analysis("spark.sql.analyzer.expandTagPassthroughDuplicates", "rollup cube sets"),
    analysis("spark.sql.analyzer.lowerEmptyGroupingSetToGlobalAggregate.enabled", "sets rollup cube"),
    analysis("spark.sql.analyzer.preferColumnOverLcaInArrayIndex", "["),
    analysis("spark.sql.analyzer.scalarSubqueryAllowGroupByColumnEqualToConstant", "group"),
    analysis("spark.sql.analyzer.singlePassResolver.dualRunWithLegacy"),
    analysis("spark.sql.analyzer.singlePassResolver.enabled"),
    analysis("spark.sql.analyzer.singlePassResolver.enabledTentatively"),
    analysis("spark.sql.analyzer.sqlFunctionResolution.applyConfOverrides", "function"),
    analysis("spark.sql.analyzer.subqueryAliasAlwaysPropagateMetadataColumns", "_metadata"),
    analysis("spark.sql.analyzer.unionIsResolvedWhenDuplicatesPerChildResolved", "union"),
    analysis("spark.sql.analyzer.uniqueNecessaryMetadataColumns", "_metadata using natural"),
    analysis("spark.sql.catalog.spark_catalog", kNamesOfTables, kTableFormats),
    analysis("spark.sql.catalog.spark_catalog.defaultDatabase", kNamesOfTables),
    analysis("spark.sql.collation.allowInMapKeys", "collate"),
    analysis("spark.sql.collation.objectLevel.enabled", "collation"),
    analysis("spark.sql.collation.schemaLevel.enabled", "collation"),
    analysis("spark.sql.cteRelationDefMaxRows.enabled", "with"),
    analysis("spark.sql.defaultCatalog", kNamesOfTables),
    analysis("spark.sql.defaultColumn.allowedProviders", "default"),
    analysis("spark.sql.defaultColumn.enabled", "default insert"),
    analysis("spark.sql.defaultColumn.useNullsForMissingDefaultValues", "insert"),
    analysis("spark.sql.defaultPath"),
    analysis("spark.sql.dropTableOnView.enabled", "drop"),
    analysis("spark.sql.enforceTypeCoercionBeforeUnionDeduplication.enabled", "union"),
    analysis("spark.sql.extensions", {}, kTableFormats),
    analysis("spark.sql.fileSource.insert.enforceNotNull", "insert create"),
    analysis("spark.sql.fromJsonForceNullableSchema", "from_json"),
    analysis("spark.sql.functionResolution.sessionOrder"),
    analysis("spark.sql.generatedColumn.allowNullableIngest.enabled", "insert"),
    analysis("spark.sql.geospatial.enabled", "geography geometry st_asbinary st_geogfromwkb st_geomfromwkb st_setsrid st_srid"),
    analysis("spark.sql.globalTempDatabase", "global global_temp"),
    analysis("spark.sql.hive.manageFilesourcePartitions", "alter msck repair partitions truncate"),
    analysis("spark.sql.insertNestedTypeCoercion.enabled", "insert"),
    analysis("spark.sql.legacy.allowEmptySchemaWrite", "struct() named_struct() struct<>"),
    analysis("spark.sql.legacy.allowSessionVariableInPersistedView", "identifier"),
    analysis("spark.sql.legacy.allowUdfParameterToShadowParameterlessFunction", "function"),
    analysis("spark.sql.legacy.cteDuplicateAttributeNames", "with"),
    analysis("spark.sql.legacy.doLooseUpcast"),
    analysis("spark.sql.legacy.earlyEvalCurrentTime", "options"),
    analysis("spark.sql.legacy.fromDayTimeString.enabled", "interval"),
    analysis("spark.sql.legacy.identifierClause", "identifier"),
    analysis("spark.sql.legacy.inlineCTEInCommands", "with"),
    analysis("spark.sql.legacy.noCharPaddingInPredicate", "= < > in between"),
    analysis("spark.sql.legacy.parameterSubstitution.constantsOnly", "? immediate"),
    analysis("spark.sql.legacy.parseQueryWithoutEof", "view"),
    analysis("spark.sql.legacy.persistentCatalogFirst", "session builtin"),
    analysis("spark.sql.legacy.replaceDatabricksSparkAvro.enabled", "com.databricks.spark.avro"),
    analysis("spark.sql.legacy.useCurrentConfigsForView"),
    analysis("spark.sql.legacy.v1IdentifierNoCatalog"),
    analysis("spark.sql.listagg.allowDistinctCastWithOrder.enabled", "listagg string_agg"),
    analysis("spark.sql.mergeNestedTypeCoercion.enabled", "merge"),
    analysis("spark.sql.operatorPipeSyntaxEnabled", "|>"),
    analysis("spark.sql.optimizer.decorrelateLimit.enabled", "limit"),
    analysis("spark.sql.optimizer.decorrelateOffset.enabled", "offset"),
    analysis("spark.sql.optimizer.decorrelatePredicateSubqueriesInJoinPredicate.enabled", kSubqueries),
    analysis("spark.sql.optimizer.decorrelateSetOps.enabled", "union intersect except minus"),
    analysis("spark.sql.optimizer.optimizeOneRowRelationSubquery", kSubqueries),
    analysis("spark.sql.parser.eagerEvalOfUnresolvedInlineTable", "values"),
    analysis("spark.sql.path.enabled"),
    analysis("spark.sql.preserveCharVarcharTypeInfo"),
    analysis("spark.sql.reflect.allowList", "reflect try_reflect java_method"),
    analysis("spark.sql.restrictedMode.enabled"),
    analysis("spark.sql.runSQLOnFiles", ".`"),
    analysis("spark.sql.scripting.continueHandlerEnabled", "handler"),
    analysis("spark.sql.sources.bucketing.maxBuckets", "buckets"),
    analysis("spark.sql.stableDerivedColumnAlias.enabled"),
    analysis("spark.sql.timeTravelTimestampKey", "with("),
    analysis("spark.sql.timeTravelVersionKey", "with("),
    analysis("spark.sql.timeType.enabled", "time current_time make_time to_time try_to_time time_diff time_trunc"),
    analysis("spark.sql.timestampNanosTypes.enabled", "timestamp timestamp_ntz timestamp_ltz"),
    analysis("spark.sql.tvf.allowMultipleTableArguments.enabled", "table("),
    analysis("spark.sql.types.framework.enabled"),

    values("spark.sql.ansi.strictIndexOperator", "["),
    values("spark.sql.cteRecursionLevelLimit", "recursive"),
    values("spark.sql.cteRecursionRowLimit", "recursive"),
    values("spark.sql.icu.caseMappings.enabled", "upper ucase lower lcase initcap ilike"),
    values("spark.sql.legacy.avro.allowIncompatibleSchema", "from_avro"),
    values("spark.sql.legacy.collationAwareHashFunctions", "hash xxhash64"),
    values("spark.sql.legacy.csv.enableDateTimeParsingFallback", "from_csv schema_of_csv"),
    values("spark.sql.legacy.json.enableDateTimeParsingFallback", "from_json schema_of_json"),
    values("spark.sql.legacy.nullInEmptyListBehavior", kSubqueries),
    values("spark.sql.legacy.scalarSubqueryCountBugBehavior", kSubqueries),
    values("spark.sql.legacy.useLegacyXMLParser", "from_xml schema_of_xml"),
    values("spark.sql.mapZipWithUsesJavaCollections", "map_zip_with"),
    values("spark.sql.optimizer.decorrelateJoinPredicate.enabled", kSubqueries),
    values("spark.sql.optimizer.decorrelateSubqueryLegacyIncorrectCountHandling.enabled", kSubqueries),
    values("spark.sql.optimizer.decorrelateSubqueryPreventConstantHoldingForCountBug.enabled", kSubqueries),
    values("spark.sql.optimizer.decorrelateUnionOrSetOpUnderLimit.enabled", kSubqueries),
    values("spark.sql.variant.allowDuplicateKeys", kVariantParsers),
    values("spark.sql.variant.validateUnicodeInJsonParsing", kVariantParsers),
    values("spark.sql.xml.schemaInference.incrementalTypeCasting.enabled", "schema_of_xml"),
    values("spark.sql.xml.variant.respectInferSchema", "from_xml"),

    optimizer("spark.sql.cbo.planStats.enabled"),
    optimizer("spark.sql.cbo.starSchemaDetection"),
    optimizer("spark.sql.defaultSizeInBytes"),
    optimizer("spark.sql.execution.topKSortFallbackThreshold", "over"),
    optimizer("spark.sql.optimizeNullAwareAntiJoin", "not"),
    optimizer("spark.sql.optimizeNullAwareAntiJoin.broadcastThreshold"),
    optimizer("spark.sql.optimizer.avoidDoubleFilterEval"),
    optimizer("spark.sql.optimizer.collapseProjectAlwaysInline"),
    optimizer("spark.sql.optimizer.datasourceV2JoinPushdown"),
    optimizer("spark.sql.optimizer.decorrelateLimitOffsetLegacyIncorrectOrderHandling.enabled"),
    optimizer("spark.sql.optimizer.dynamicPartitionPruning.broadcastProjection.enabled"),
    optimizer("spark.sql.optimizer.dynamicPartitionPruning.fallbackFilterRatio"),
    optimizer("spark.sql.optimizer.dynamicPartitionPruning.useStats"),
    optimizer("spark.sql.optimizer.enableCsvExpressionOptimization", "from_csv"),
    optimizer("spark.sql.optimizer.enableJsonExpressionOptimization", "from_json to_json"),
    optimizer("spark.sql.optimizer.excludeSubqueryRefsFromRemoveRedundantAliases.enabled", kSubqueries),
    optimizer("spark.sql.optimizer.expression.nestedPruning.enabled"),
    optimizer("spark.sql.optimizer.getJsonObjectSharedParsing.enabled"),
    optimizer("spark.sql.optimizer.insertMapSortInDistinctAggregates.enabled"),
    optimizer("spark.sql.optimizer.maxIterations"),
    optimizer("spark.sql.optimizer.mergeSubplans.filterPropagation.enabled"),
    optimizer("spark.sql.optimizer.metadataOnly"),
    optimizer("spark.sql.optimizer.optimizeExpandRatio"),
    optimizer("spark.sql.optimizer.optimizeOneRowRelationSubquery.alwaysInline", kSubqueries),
    optimizer("spark.sql.optimizer.optimizeUncorrelatedInSubqueriesInJoinCondition.enabled", kSubqueries),
    optimizer("spark.sql.optimizer.preserveAliasMetadataWhenCollapsingProjects"),
    optimizer("spark.sql.optimizer.propagateDistinctKeys.enabled"),
    optimizer("spark.sql.optimizer.pullHintsIntoSubqueries", "/*+"),
    optimizer("spark.sql.optimizer.pullOutNestedDataOuterRefExpressions.enabled", kSubqueries),
    optimizer("spark.sql.optimizer.pushDownJoinThroughUnion.enabled"),
    optimizer("spark.sql.optimizer.replaceExceptWithFilter", "except minus"),
    optimizer("spark.sql.optimizer.runtime.bloomFilter.applicationSideScanSizeThreshold"),
    optimizer("spark.sql.optimizer.runtime.bloomFilter.creationSideThreshold"),
    optimizer("spark.sql.optimizer.runtime.bloomFilter.expectedNumItems"),
    optimizer("spark.sql.optimizer.runtime.bloomFilter.maxNumBits"),
    optimizer("spark.sql.optimizer.runtime.bloomFilter.maxNumItems"),
    optimizer("spark.sql.optimizer.runtime.bloomFilter.numBits"),
    optimizer("spark.sql.optimizer.runtime.rowLevelOperationGroupFilter.enabled", "merge update delete"),
    optimizer("spark.sql.optimizer.runtimeFilter.number.threshold"),
    optimizer("spark.sql.optimizer.runtimeFilter.semiJoinReduction.enabled"),
    optimizer("spark.sql.optimizer.windowGroupLimitThreshold", "over"),
    optimizer("spark.sql.optimizer.wrapExistsInAggregateFunction", kSubqueries),
    optimizer("spark.sql.useCommonExprIdForAlias", "between nullif"),
    optimizer("spark.sql.variant.pushVariantIntoScan"),

    planner("spark.sql.adaptive.coalescePartitions.initialPartitionNum"),
    planner("spark.sql.adaptive.forceApply"),
    planner("spark.sql.bucketing.coalesceBucketsInJoin.enabled"),
    planner("spark.sql.codegen.aggregate.sortAggregate.enabled"),
    planner("spark.sql.codegen.factoryMode"),
    planner("spark.sql.codegen.join.buildSideOuterShuffledHashJoin.enabled"),
    planner("spark.sql.codegen.join.existenceSortMergeJoin.enabled"),
    planner("spark.sql.codegen.join.fullOuterShuffledHashJoin.enabled"),
    planner("spark.sql.codegen.join.fullOuterSortMergeJoin.enabled"),
    planner("spark.sql.execution.broadcastHashJoin.outputPartitioningExpandLimit"),
    planner("spark.sql.execution.bypassPartialAggregation"),
    planner("spark.sql.codegen.aggregate.sortAggregate.withKeys.enabled"),
    planner("spark.sql.codegen.wholeStage.union.enabled"),
    planner("spark.sql.codegen.wholeStage.union.maxChildren"),
    planner("spark.sql.execution.combineAdjacentAggregation"),
    planner("spark.sql.execution.pushDownLocalSort"),
    planner("spark.sql.execution.pushDownLocalSort.throughCardinalityReducer"),
    planner("spark.sql.optimizer.singleTaskExecution.enabled"),
    planner("spark.sql.execution.removeRedundantProjects"),
    planner("spark.sql.execution.removeRedundantSorts"),
    planner("spark.sql.execution.replaceHashWithSortAgg"),
    planner("spark.sql.execution.useHashAggregateExec"),
    planner("spark.sql.execution.useObjectHashAggregateExec"),
    planner("spark.sql.join.splitStreamedSideJoinCondition"),
    planner("spark.sql.legacy.bucketedTableScan.outputOrdering"),
    planner("spark.sql.maxSinglePartitionBytes"),
    planner("spark.sql.optimizer.expressionProjectionCandidateLimit"),
    planner("spark.sql.optimizer.nestedPredicatePushdown.supportedFileSources"),
    planner("spark.sql.orc.enableNestedColumnVectorizedReader"),
    planner("spark.sql.orc.enableVectorizedReader"),
    planner("spark.sql.orc.impl"),
    planner("spark.sql.orderingAwareLimitOffset"),
    planner("spark.sql.parquet.enableNestedColumnVectorizedReader"),
    planner("spark.sql.parquet.enableVectorizedReader"),
    planner("spark.sql.requireAllClusterKeysForCoPartition"),
    planner("spark.sql.requireAllClusterKeysForDistribution"),
    planner("spark.sql.shuffle.spreadNullJoinKeys.enabled"),
    planner("spark.sql.shuffledHashJoinFactor"),
    planner("spark.sql.sources.fileCompressionFactor"),
    planner("spark.sql.sources.useV1SourceList"),
    planner("spark.sql.unionOutputPartitioning"),
};
// clang-format on

/// In lower case and without blanks around an opening parenthesis: `IN ( SELECT` is `in(select`.
std::string squeezed(std::string_view sql) {
  std::string text;
  for (const char c : sql) {
    while (c == '(' && !text.empty() && is_blank(text.back())) text.pop_back();
    if (!is_blank(c) || !text.ends_with('(')) text += ascii_lower(c);
  }
  return text;
}

/// Where the word starts or ends with a letter, the text must not go on with one.
bool has_word(std::string_view text, std::string_view word) {
  const auto joins = [&](std::size_t second) {
    return second > 0 && second < text.size() && is_word_character(text[second - 1]) &&
           is_word_character(text[second]);
  };
  for (std::size_t at = text.find(word); at != text.npos; at = text.find(word, at + 1)) {
    if (!joins(at) && !joins(at + word.size())) return true;
  }
  return false;
}

}  // namespace

bool UnmodelledSetting::concerns(std::string_view sql) const {
  if (words.empty()) return true;
  const std::string text = squeezed(sql);
  return any_of(words_of(words), [&](Text word) { return has_word(text, word); });
}

bool UnmodelledSetting::concerns_function(std::string_view name) const {
  return contains(words_of(words), name);
}

std::string UnmodelledSetting::statements() const {
  if (words.empty()) return "every query";
  return formatted("a statement that has {}",
                   words == kSubqueries ? "a subquery" : join(words_of(words), " or "));
}

bool UnmodelledSetting::is_harmless(std::string_view value) const {
  return !harmless.empty() && all_of(words_of(value, ','), [&](Text item) {
    return any_of(words_of(harmless), [&](Text start) { return trim(item).starts_with(start); });
  });
}

List<UnmodelledSetting> unmodelled_settings() { return kUnmodelledSettingRows; }

const UnmodelledSetting* find_unmodelled_setting(std::string_view key) {
  for (const UnmodelledSetting& row : kUnmodelledSettingRows) {
    if (row.setting.key == key) return &row;
  }
  return nullptr;
}

std::vector<const UnmodelledSetting*> unmodelled_in_force(const Dialect& dialect,
                                                          SettingReach reach) {
  std::vector<const UnmodelledSetting*> found;
  for (const SettingValue& given : dialect.overrides()) {
    // The evaluator asks at every call, and a modelled setting is quickly told by its summary.
    if (!given.setting->summary.empty()) continue;
    const UnmodelledSetting* row = find_unmodelled_setting(given.setting->key);
    if (row != nullptr && row->reach == reach) found.push_back(row);
  }
  return found;
}

}  // namespace sqlexplain
