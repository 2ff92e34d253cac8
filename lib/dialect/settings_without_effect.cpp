// The settings that change no verdict, plan, value or finding of ours, by the reason why.

#include "base/text.hpp"
#include "dialect/unmodelled_settings.hpp"

namespace sqlexplain {
namespace {

// Without `spark.sql.` in front. A final `*` stands for any ending, and is kept for whole
// subsystems, so that a new release's other settings have to be sorted one by one.
// clang-format off
constexpr std::string_view kKeys[] = {
    // How a query runs, once it is planned.
    "adaptive.*", "broadcastExchange.maxThreadThreshold", "broadcastTimeout", "bucketing.*",
    "cartesianProductExec.*", "codegen.*", "columnVector.offheap.enabled",
    "cteRecursionAnchorRowsLimitToConvertToLocalRelation",
    "execution.interruptOnCancel",
    "execution.rangeExchange.sampleSizePerPartition",
    "execution.sortBeforeRepartition",
    "execution.usePartitionEvaluator", "leafNodeDefaultParallelism",
    "limit.*", "maxBroadcastTableSize",
    "maxConcurrentOutputFileWriters", "objectHashAggregate.*",
    "optimizer.inSetSwitchThreshold",
    "resultQueryStage.maxThreadThreshold",
    "scriptTransformation.exitTimeoutInSeconds", "sessionWindow.buffer.*",
    "shuffle.orderIndependentChecksum.*", "shuffleDependency.*", "classic.shuffleDependency.*",
    "shuffleExchange.maxThreadThreshold", "sort.enableRadixSort",
    "sortMergeJoinExec.*",
    "sources.v2.bucketing.*",
    "subexpressionElimination.cache.maxEntries", "subexpressionElimination.skipForShortcutExpr",
    "subquery.maxThreadThreshold", "windowExec.*",
    "join.sortMergeAsOfJoin.enabled",
    "optimizer.mapLookupHashThreshold", "optimizer.singleTaskExecution.*",
    "subexpressionElimination.filterExec.enabled",
    "window.segmentTree.*",
    // How files and other databases are read and written. We know neither their data nor whether
    // a folder is empty.
    "avro.*", "csv.filterPushdown.enabled", "csv.parser.*", "dataSource.*", "files.*", "orc.*",
    "parquet.*", "execution.datasources.*", "execution.fastFailOnFileFormatOutput",
    "json.enableExactStringParsing",
    "json.filterPushdown.enabled", "json.useUnsafeRow", "jsonGenerator.writeNullIfWithDefaultValue",
    "legacy.allowCreatingManagedTableUsingNonemptyLocation",
    "legacy.avro.datetimeRebaseModeInRead", "legacy.avro.datetimeRebaseModeInWrite",
    "legacy.db2.*", "legacy.mssqlserver.*", "legacy.mysql.*", "legacy.oracle.*",
    "legacy.postgres.*", "legacy.parquet.datetimeRebaseModeInRead",
    "legacy.parquet.int96RebaseModeInRead", "legacy.parquet.nanosAsLong",
    "legacy.parquet.returnNullStructIfAllFieldsMissing",
    "legacy.readFileSourceTableCacheIgnoreOptions", "optimizer.datasourceV2ExprFolding",
    "sources.binaryFile.maxLength",
    "sources.commitProtocolClass", "sources.disabledJdbcConnProviderList",
    "sources.ignoreDataLocality", "sources.outputCommitterClass",
    "sources.parallelPartitionDiscovery.*", "sources.partitionColumnTypeInference.enabled",
    "sources.useListFilesFileSystemList",
    "sources.validatePartitionColumns", "truncateTable.ignorePermissionAcl.enabled",
    "variant.allowReadingShredded", "variant.forceShreddingSchemaForTest",
    "variant.inferShreddingSchema", "variant.shredding.*", "variant.writeShredding.enabled",
    "function.protobufExtensions.enabled", "kafka.*", "legacy.jdbc.*",
    "protobuf.descriptorCacheSize", "sources.structPredicateDecompose.*",
    "variant.pushVariantIntoScan.*",
    // Statistics, of which we have none. What turns on their use marks the optimized plan.
    "cbo.joinReorder.*", "cbo.starJoinFTRatio", "statistics.*",
    // How the metastore is reached, and what is cached.
    "hive.initializeMetastoreFormatClasses",
    "addPartitionInBatch.size", "cache.serializer", "defaultCacheStorageLevel",
    "filesourceTableRelationCacheSize", "hive.advancedPartitionPredicatePushdown.enabled",
    "hive.caseSensitiveInferenceMode", "hive.convertMetastoreParquet.mergeSchema",
    "hive.dropPartitionByName.enabled", "hive.filesourcePartitionFileCacheSize",
    "hive.gatherFastStats", "hive.metastore.*", "hive.metastorePartitionPruning*",
    "hive.tablePropertyLengthThreshold", "hive.useDelegateForSymlinkTextInputFormat",
    "hive.verifyPartitionPath", "hive.version", "inMemoryColumnarStorage.*",
    "inMemoryTableScanStatistics.enable", "metadataCacheTTLSeconds",
    "optimizer.canChangeCachedPlanOutputPartitioning", "sources.schemaStringLengthThreshold",
    "warehouse.dir",
    // Every column of a file is nullable already, and a directory has no table to differ by.
    "hive.convertMetastoreAsNullable", "hive.convertMetastoreInsertDir",
    // Datasets, streams, Python, Spark Connect and the Thrift server, but not SQL statements.
    "analyzer.strictDataFrameColumnResolution", "dropDuplicates.*", "execution.udf.*",
    "experimental.optimizer.*", "legacy.observeMetricsAggregateAllAttempts", "udt.*",
    "analyzer.failAmbiguousSelfJoin", "artifact.*", "connect.*", "dataFrameQueryContext.enabled",
    "datetime.java8API.enabled", "execution.arrow.*", "execution.pandas.*", "execution.pyspark.*",
    "execution.python*", "hive.thriftServer.*", "legacy.allowTempViewCreationWithMultipleNameparts",
    "legacy.allowUntypedScalaUDF", "legacy.dataFrameWriterV2IgnorePathOption", "legacy.dataset.*",
    "legacy.execution.pandas.*", "legacy.execution.python*", "legacy.extraOptionsBehavior.enabled",
    "legacy.hive.thriftServer.*", "legacy.pathOptionBehavior.enabled", "legacy.rdd.applyConf",
    "legacy.respectNullabilityInTextDatasetConversion", "legacy.sessionInitWithConfigDefaults",
    "legacy.sources.write.passPartitionByAsOptions", "optimizer.avoidCollapseUDFWithExpensiveExpr",
    "optimizer.pruneFiltersCanPruneStreamingSubplan",
    "optimizer.serializer.nestedSchemaPruning.enabled", "pipelines.*", "pivotMaxValues",
    "planner.pythonExecution.memory", "pyspark.*", "python.*", "repl.*", "retainGroupColumns",
    "selfJoinAutoResolveAmbiguity", "session.localRelation*", "stackTracesInDataFrameContext",
    "streaming.*", "thriftServer.*", "thriftserver.*", "transposeMaxValues",
    "spark.python.sql.dataFrameDebugging.enabled",
    // What Spark logs and shows. We print plans whole, and nothing for SHOW, DESCRIBE or ADD.
    "hive.showCreateTableAsSerde", "optimizer.planChangeLog.*",
    "cli.print.header", "dataframeCache.logLevel", "debug", "debug.maxToStringFields",
    "defaultUrlStreamHandlerFactory.enabled", "error.messageFormat", "event.truncate.length",
    "expressionTreeChangeLog.level", "extendedExplainProviders", "legacy.addSingleFileInAddFile",
    "legacy.emptyCurrentDBInCli", "legacy.keepCommandOutputSchema", "legacy.useV1Command",
    "maven.additionalRemoteRepositories", "maxMetadataStringLength", "maxPlanStringLength",
    "nameResolutionLog.level", "planChangeLog.*", "queryExecutionListeners", "redaction.*", "ui.*",
    // Spark's own speed and self-checks, and what matters only once another setting is on.
    "optimizer.dynamicPartitionPruning.broadcastProjection.max*",
    "optimizer.mergeSubplans.filterPropagation.dsv2*",
    "optimizer.mergeSubplans.filterPropagation.symmetric*",
    "optimizer.mergeSubplans.filterPropagation.throughJoin.enabled",
    "optimizer.runtime.bloomFilter.materializedCreationSideThreshold",
    "planChangeValidation.nullability",
    "analyzer.canonicalization.*", "analyzer.singlePassResolver.*",
    "assumeAnsiFalseIfNotPersisted.enabled", "extensions.test.loadFromCp",
    "lazySetOperatorOutput.enabled", "lightweightPlanChangeValidation", "parser.manageParserCaches",
    "parser.parserDfaCacheFlush*", "planChangeValidation", "variable.substitute.depth",
    // They allow syntax that is `unsupported` either way.
    "binByRelationOperator.enabled", "insertIntoReplace*", "join.asofJoin.enabled",
    "parser.singleCharacterPipeOperator.enabled", "scripting.cursorEnabled",
    "timeTravel.atSyntax.enabled",
    // 3.2 heeds it only in its own tests. It is modelled on later releases.
    "timestampType",
};
// clang-format on

}  // namespace

bool is_without_effect(std::string_view key) {
  constexpr std::string_view kPrefix = "spark.sql.";
  if (key.starts_with(kPrefix)) key.remove_prefix(kPrefix.size());
  return any_of(kKeys, [&](std::string_view pattern) {
    return pattern.ends_with('*') ? key.starts_with(pattern.substr(0, pattern.size() - 1))
                                  : key == pattern;
  });
}

}  // namespace sqlexplain
