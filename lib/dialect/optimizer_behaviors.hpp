#pragma once

#include "dialect/optimizer_settings.hpp"

/// How releases differ inside optimizer rules.
namespace sqlexplain::behavior {

using enum Release;

// Expressions.

/// Repeated operands anywhere in a chain of AND, or of OR, are dropped.
inline constexpr Behavior kDropsRepeatedOperands{since(v3_2)};
/// IF and CASE that choose between TRUE and FALSE become their condition.
inline constexpr Behavior kBooleanChoicesCollapse{since(v3_2)};
/// ELSE NULL and a CASE without ELSE are the same thing.
inline constexpr Behavior kMissingElseIsNull{since(v3_2)};
/// A cast is also taken off the column of an IN list.
inline constexpr Behavior kUnwrapsCastsInLists{since(v3_2)};
/// A cast that rounds, such as BIGINT to DOUBLE, stays in a comparison.
inline constexpr Behavior kKeepsRoundingCasts{since(v3_2)};
/// Plan text lists the members of a set sorted as text, and not in the order of their hashes.
inline constexpr Behavior kSetsPrintSorted{since(v3_2)};
/// Fields are picked out of a written struct, array or map in aggregates too.
inline constexpr Behavior kExtractsInsideAggregates{since(v3_2)};

// Operators.

/// Joins, ranges, windows, samples and repartitions know how many rows they give at most.
inline constexpr Behavior kMoreOperatorsBoundRows{since(v3_2)};
/// So do WHERE FALSE, OFFSET, EXCEPT, INTERSECT and grouping sets.
inline constexpr Behavior kFiltersAndSetsBoundRows{since(v4_1)};
/// A limit also moves below a projection, and into a join without a condition.
inline constexpr Behavior kLimitsEnterMoreJoins{since(v3_2)};
/// A sort of at most one row is dropped.
inline constexpr Behavior kDropsSortsOfOneRow{since(v3_2)};
/// An outer join is dropped under a DISTINCT that reads only its preserved side.
inline constexpr Behavior kDropsUnusedOuterJoins{since(v3_2)};
/// A join on FALSE, or a semi or anti join with rows that are known, is dropped.
inline constexpr Behavior kDropsDecidedJoins{since(v3_2)};
/// A semi or anti join moves below an aggregate only if its right side can be broadcast.
inline constexpr Behavior kSemiJoinsEnterAggregatesIfSmall{since(v3_2)};
/// A projection that only changes the letter case of names is not lost.
inline constexpr Behavior kProjectionsKeepTheirNames{since(v3_2)};
/// Idle projections are dropped from the bottom up, so that one pass finds them all.
inline constexpr Behavior kRemovesIdleOperatorsUpward{since(v3_2)};
/// Aliases that give the columns of a UNION their identity stay.
inline constexpr Behavior kUnionsKeepAliases{since(v3_2)};
/// Windows are merged and swapped across a projection.
inline constexpr Behavior kWindowsMeetAcrossProjections{since(v3_2)};
/// Filters are inferred from a generator only if its input is a column.
inline constexpr Behavior kGeneratorFiltersNeedColumn{since(v3_2)};
/// The column that stands for a nested field is named after the field, not after its id.
inline constexpr Behavior kNestedAliasesAreNamed{since(v3_2)};
/// A generator whose output is used for one field is given only that field.
inline constexpr Behavior kPrunesGeneratedFields{since(v3_2)};
/// The rewrite of distinct aggregates picks rows with FILTER, and not with IF.
inline constexpr Behavior kDistinctRewriteUsesFilter{since(v3_2)};

// Subqueries.

/// Scalar subqueries are decorrelated as a whole, and a subquery keeps its outer columns.
inline constexpr Behavior kDecorrelatesSubqueries{since(v3_2)};
/// A projection with a correlated subquery is not merged into the aggregate below it.
inline constexpr Behavior kSubqueriesStayAboveAggregates{since(v3_2)};
/// `collect_list` and its kin state their result for no rows, as `count` does.
inline constexpr Behavior kMoreAggregatesHaveDefaults{since(v3_2)};
/// Rewriting IN and EXISTS also regroups the conjuncts of filters that have neither.
inline constexpr Behavior kRegroupsEveryFilter{until(v3_1)};

// Dynamic partition pruning.

/// A join key that reads no column of a table counts as one of its partition keys.
inline constexpr Behavior kPrunesByConstantKeys{until(v3_1)};
/// RLIKE counts as a selective filter.
inline constexpr Behavior kRegexIsSelective{since(v3_2)};

/// Hive tables are pruned as well as file tables.
inline constexpr Behavior kPrunesHiveTables{since(v3_2)};

/// At a union, only a bare column is followed further, into the first input where it is one too.
inline constexpr Behavior kTracesOnlyColumnsThroughUnions{since(v3_5)};
/// A pruning filter on a constant, or on a key that a filter fixes, is dropped.
inline constexpr Behavior kDropsPointlessPruning{since(v3_5)};
/// Outside whole-stage code, subexpression elimination compares the plans of pruning subqueries on
/// the executors, and fails there.
inline constexpr Behavior kEliminationComparesPruningPlans{only(v3_1)};
/// Only whole-stage code takes the result of a pruning subquery along to the executors.
inline constexpr Behavior kPruningResultStaysOnDriver{since(v3_5)};

}  // namespace sqlexplain::behavior
