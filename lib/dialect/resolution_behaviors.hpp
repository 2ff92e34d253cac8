#pragma once

#include "dialect/settings.hpp"

/// How releases differ in binding names and in shaping the plan.
namespace sqlexplain::behavior {

using enum Release;

/// An unknown hint counts as resolved, so the operators above it resolve too.
inline constexpr Behavior kHintsDoNotBlockResolution{since(v3_2)};
/// A batch that runs out of passes fails the statement, instead of just stopping.
inline constexpr Behavior kIterationLimitIsAnError{since(v3_1)};
/// A value in VALUES may have an alias.
inline constexpr Behavior kValuesTakeAliases{since(v3_2)};
/// A value in VALUES may call a function that stands for another expression, such as `nvl`.
inline constexpr Behavior kValuesTakeReplaceables{since(v3_5)};
/// A VALUES list that reads the clock or the session is left for the optimizer to compute.
inline constexpr Behavior kValuesWaitForTheClock{since(v3_5)};
/// A value in VALUES may ask the session, as `current_user()` does.
inline constexpr Behavior kValuesTakeSessionFacts{since(v4_1)};
/// A struct field inside an expression is not wrapped in an alias.
inline constexpr Behavior kNestedFieldsLoseAlias{since(v3_2)};
/// In an aggregate, a struct field inside an expression or in GROUP BY loses its alias.
inline constexpr Behavior kAggregatesTrimFieldAliases{since(v3_1)};
/// A subscript is resolved in the same pass as the column before it.
inline constexpr Behavior kSubscriptsResolveAtOnce{since(v3_2)};
/// `grouping__id` is resolved with the columns, not with the functions.
inline constexpr Behavior kGroupingIdIsAFunctionName{since(v3_2)};
/// `current_user` needs no parentheses.
inline constexpr Behavior kCurrentUserWithoutParentheses{since(v3_2)};
/// `user` needs no parentheses.
inline constexpr Behavior kUserWithoutParentheses{since(v3_5)};
/// `session_user` needs no parentheses.
inline constexpr Behavior kSessionUserWithoutParentheses{since(v4_1)};
/// After a USING join, a qualified name still reaches each side's own key.
inline constexpr Behavior kUsingJoinsKeepHiddenKeys{since(v3_2)};
/// A hidden column that is used is added before a projection's own items.
inline constexpr Behavior kHiddenColumnsComeFirst{only(v3_2)};
/// A file table has the hidden column `_metadata`.
inline constexpr Behavior kFilesHaveMetadataColumn{since(v3_5)};
/// ResolveReferences, not DeduplicateRelations, gives the right side of a self-join new column ids.
inline constexpr Behavior kReferencesRenewDuplicates{until(v3_1)};
/// All the conflicting operators on the right side of a join get new ids in one pass.
inline constexpr Behavior kDuplicatesRenewedTogether{since(v3_1)};
/// The inputs of a UNION may not share column ids.
inline constexpr Behavior kUnionInputsGetOwnIds{since(v3_1)};
/// A repeated relation is recognized by its column ids.
inline constexpr Behavior kRelationsComparedByIds{since(v3_5)};
/// ResolveReferences also handles aliases in GROUP BY, missing columns and outer references.
inline constexpr Behavior kOneRuleResolvesAllColumns{since(v3_5)};
/// ORDER BY may use a new aggregate even when there is a HAVING.
inline constexpr Behavior kSortsSeeAggregateBelowHaving{since(v4_1)};
/// HAVING and ORDER BY are resolved by analyzing a trial aggregate.
inline constexpr Behavior kAggregatesResolvedByTrial{until(v3_1)};
/// The trial aggregate for ORDER BY keeps the select items too.
inline constexpr Behavior kTrialKeepsSelectItems{since(v3_1)};
/// An aggregate that HAVING or ORDER BY adds is named by its SQL text, not its plan text.
inline constexpr Behavior kPulledAggregatesHaveSqlNames{since(v4_1)};
/// HAVING and ORDER BY add an aggregate only once, and match it whatever aliases are inside.
inline constexpr Behavior kPulledAggregatesAreShared{since(v4_1)};
/// A join condition may contain a subquery.
inline constexpr Behavior kJoinsHoldSubqueries{since(v3_1)};
/// In such a subquery, a name that both sides of the join have means the left one.
inline constexpr Behavior kJoinSubqueriesPreferLeft{only(v3_1)};
/// Outer references count in every operator of a subquery, not only in its filters.
inline constexpr Behavior kOuterReferencesAnywhere{since(v3_2)};
/// A view casts its query's columns to the stored ones in a projection.
inline constexpr Behavior kViewsProjectTheirColumns{since(v3_2)};
/// A permanent view's projection has plain casts, not ones that must lose nothing.
inline constexpr Behavior kPermanentViewsCastFreely{since(v4_1)};
/// The target of an INSERT is looked up only after its query is resolved.
inline constexpr Behavior kInsertTargetWaitsForQuery{until(v3_2)};
/// An alias that Spark makes up is marked as such.
inline constexpr Behavior kGeneratedNamesAreMarked{since(v3_2)};
/// CleanupAliases gives each alias its metadata explicitly, even if that is empty.
inline constexpr Behavior kCleanupFreezesMetadata{until(v3_2)};
/// CleanupAliases gives each alias its metadata explicitly, unless that is empty.
inline constexpr Behavior kCleanupDropsEmptyMetadata{only(v3_5)};
/// ResolveHigherOrderFunctions, not ResolveFunctions, resolves calls with a lambda.
inline constexpr Behavior kLambdaCallsHaveOwnRule{until(v3_2)};
/// Nested calls are resolved in one pass.
inline constexpr Behavior kFunctionsResolveBottomUp{since(v4_1)};
/// A generator can stand in FROM.
inline constexpr Behavior kGeneratorsAreTableFunctions{since(v3_5)};
/// A select list with GROUP BY may hold a generator.
inline constexpr Behavior kGeneratorsInAggregates{since(v3_1)};
/// A select list may hold several generators.
inline constexpr Behavior kSeveralGenerators{since(v3_5)};
/// Equal inputs of window functions are computed once.
inline constexpr Behavior kWindowInputsAreShared{since(v3_5)};
/// A grouping column of ROLLUP or CUBE can still be named by its table.
inline constexpr Behavior kGroupingAliasesKeepQualifier{since(v3_1)};
/// With grouping sets, a key's column counts as not grouped after an aggregate of it in the item.
inline constexpr Behavior kAggregatesHideKeysInTheirItem{until(v3_2)};
/// It does so in the later items too, so `SELECT max(a), a … GROUP BY a WITH ROLLUP` fails.
inline constexpr Behavior kAggregatesHideKeysInLaterItems{until(v3_1)};
/// One pass of CleanupAliases leaves the inner one of two aliases that stand on each other.
inline constexpr Behavior kCleanupGoesTopDown{until(v3_1)};
/// A query's CTE is defined once and referenced, instead of being copied to each use.
inline constexpr Behavior kCtesBecomeReferences{since(v3_2)};
/// A WITH stays as it was parsed if its main query has neither a table nor a subquery.
inline constexpr Behavior kCtesNeedATableBelow{only(v3_2)};
/// An INSERT's CTEs are referenced too.
inline constexpr Behavior kCommandsReferenceCtes{since(v4_1)};
/// An INSERT renames every column, but casts only those of another type.
inline constexpr Behavior kInsertsSkipNeedlessCasts{since(v4_1)};
/// A table's columns can be qualified by its catalog too.
inline constexpr Behavior kAliasesNameTheCatalog{since(v3_1)};
/// A position may stand inside ROLLUP, CUBE and GROUPING SETS, and is checked at once.
inline constexpr Behavior kOrdinalsInGroupingSets{since(v3_2)};
/// REPARTITION hints can list columns, and REPARTITION_BY_RANGE exists.
inline constexpr Behavior kRepartitionHintsTakeColumns{since(v3_1)};
/// The REBALANCE hint.
inline constexpr Behavior kRebalanceHint{since(v3_2)};
/// `grouping()` masks the grouping id with a bigint.
inline constexpr Behavior kGroupingBitIsMaskedAsBigint{since(v3_1)};
/// A view is analyzed under the settings that it was created with.
inline constexpr Behavior kViewsKeepTheirSettings{since(v3_1)};
/// A view's query is checked as soon as it is analyzed, and later rules pass over it.
inline constexpr Behavior kViewsAreCheckedAtOnce{since(v3_1)};
/// A WITH inside a query is substituted after the one around it, so its definitions can use the
/// outer ones.
inline constexpr Behavior kNestedCtesSeeOuterOnes{since(v3_5)};
/// In a subquery, `t.*` may name a table of the outer query.
inline constexpr Behavior kStarsReachOuterQuery{since(v3_2)};
/// A projection gets only the hidden columns that are used, and that it does not have yet.
inline constexpr Behavior kHiddenColumnsAddedOnce{since(v4_1)};
/// IS UNKNOWN on a column becomes IS NULL, of any type.
inline constexpr Behavior kUnknownTestDecays{since(v3_2)};
/// A grouping key that is given by position, and is an integer constant, becomes that position.
inline constexpr Behavior kIntegerKeysKeepTheirPosition{only(v3_5)};
/// The keys of a full USING join are nullable from the start.
inline constexpr Behavior kFullJoinKeysAreNullable{since(v3_5)};
/// ResolveRelations fails on an unknown table, instead of leaving it to the checks.
inline constexpr Behavior kMissingTablesFailAtOnce{only(v2_4)};
/// Above expanded grouping sets, HAVING becomes a filter only once it is resolved.
inline constexpr Behavior kHavingOutlastsExpansion{since(v4_1)};
/// Aliases that appear twice get new ids wherever they are, not only across a join.
inline constexpr Behavior kRepeatedAliasesAreRenewed{since(v4_1)};
/// An INSERT rebuilds a struct, array or map from its parts, instead of casting it whole.
inline constexpr Behavior kInsertsAssignFieldByField{since(v3_5)};
/// DEFAULT in the VALUES of an INSERT stands for the column's default.
inline constexpr Behavior kValuesTakeDefault{since(v3_5)};
/// `explode_outer` in LATERAL VIEW becomes an outer `explode`.
inline constexpr Behavior kOuterGeneratorsUnwrap{since(v3_5)};
/// The key of a subscript is resolved in the same pass as the column before it.
inline constexpr Behavior kSubscriptKeysResolveAtOnce{since(v4_1)};
/// A view keeps what its stored types say about NULL inside arrays, maps and structs.
inline constexpr Behavior kViewCastsKeepNotNull{since(v3_5)};

}  // namespace sqlexplain::behavior
