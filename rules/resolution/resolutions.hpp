#pragma once

#include "engine/rule.hpp"

/// Each is defined in the file of its name. A second algorithm under Spark's name has a suffix.
namespace sqlexplain {

extern const Rule kAddMetadataColumns;
extern const Rule kApplyCharTypePadding;
extern const Rule kApplyDefaultCollationToStringType;
extern const Rule kApplyLimitAll;
extern const Rule kCleanupAliases;
extern const Rule kCteSubstitution;
extern const Rule kCteSubstitutionEager;
extern const Rule kDataSourceAnalysis;
extern const Rule kDeduplicateRelations;
extern const Rule kDeltaAnalysis;
extern const Rule kDisableHints;
extern const Rule kExtractGenerator;
extern const Rule kExtractSemiStructuredFields;
extern const Rule kExtractWindowExpressions;
extern const Rule kFindDataSourceTable;
extern const Rule kFixNullability;
extern const Rule kGlobalAggregates;
extern const Rule kHiveAnalysis;
extern const Rule kLookupFunctions;
extern const Rule kPreprocessTableInsertion;
extern const Rule kPreprocessTableMerge;
extern const Rule kPreprocessTableUpdate;
extern const Rule kPullOutNondeterministic;
extern const Rule kRelationConversions;
extern const Rule kRemoveAllHints;
extern const Rule kRemoveTempResolvedColumn;
extern const Rule kResolveAggAliasInGroupBy;
extern const Rule kResolveAggregateFunctions;
extern const Rule kResolveAggregateFunctionsByTrial;
extern const Rule kResolveAliases;
extern const Rule kResolveBroadcastHints;
extern const Rule kResolveCoalesceHints;
extern const Rule kResolveCollationName;
extern const Rule kResolveCreateNamedStruct;
extern const Rule kResolveExpressionsWithNamePlaceholders;
extern const Rule kResolveFunctions;
extern const Rule kResolveGenerate;
extern const Rule kResolveGroupingAnalytics;
extern const Rule kResolveHigherOrderFunctions;
extern const Rule kResolveInlineTables;
extern const Rule kResolveJoinStrategyHints;
extern const Rule kResolveLambdaVariables;
extern const Rule kResolveLateralColumnAliasReference;
extern const Rule kResolveMissingReferences;
extern const Rule kResolveNaturalAndUsingJoin;
extern const Rule kResolveOrdinalInOrderByAndGroupBy;
extern const Rule kResolveOutputRelation;
extern const Rule kResolvePivot;
extern const Rule kResolveRandomSeed;
extern const Rule kResolveReferences;
extern const Rule kResolveReferencesByClause;
extern const Rule kResolveRelations;
extern const Rule kResolveRowLevelCommandAssignments;
extern const Rule kResolveSqlFunctions;
extern const Rule kResolveSqlTableFunctions;
extern const Rule kResolveSubquery;
extern const Rule kResolveSubqueryColumnAliases;
extern const Rule kResolveTableValuedFunctions;
extern const Rule kResolveTimeZone;
extern const Rule kResolveUnpivot;
extern const Rule kResolveUnresolvedHaving;
extern const Rule kResolveUpCast;
extern const Rule kResolveUserSpecifiedColumns;
extern const Rule kResolveWindowFrame;
extern const Rule kResolveWindowOrder;
extern const Rule kResolveWindowTime;
extern const Rule kResolveWithCte;
extern const Rule kSessionWindowing;
extern const Rule kSubstituteUnresolvedOrdinals;
extern const Rule kTimeWindowing;
extern const Rule kUpdateAttributeNullability;
extern const Rule kUpdateOuterReferences;
extern const Rule kValidateAndStripPipeExpressions;
extern const Rule kWindowsSubstitution;

}  // namespace sqlexplain
