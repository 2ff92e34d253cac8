#pragma once

#include "dialect/settings.hpp"

/// How releases differ in what the final checks reject.
namespace sqlexplain::behavior {

using enum Release;

/// An aggregate, window or generator in a clause that cannot compute it is an error.
inline constexpr Behavior kMisplacedExpressionsRejected{since(v3_1)};
/// An aggregate's select items are checked before its grouping keys.
inline constexpr Behavior kItemsCheckedBeforeKeys{since(v3_5)};
/// A CTE that nothing refers to is checked like any query, and not only for being resolved.
inline constexpr Behavior kUnusedCtesAreChecked{since(v3_5)};
/// Rows can be grouped by a map.
inline constexpr Behavior kMapsCanBeGrouped{since(v4_1)};
/// A correlated scalar subquery beside aggregates must be in GROUP BY.
inline constexpr Behavior kGroupedScalarSubqueriesChecked{since(v3_2)};
/// IN (subquery) must be a whole conjunct of WHERE if that conjunct has a NOT.
inline constexpr Behavior kNestedNotInRejected{only(v2_4)};
/// IN and EXISTS subqueries can be used in a select list.
inline constexpr Behavior kPredicateSubqueriesInSelect{since(v3_5)};
/// A correlated scalar subquery needs no aggregate if it has at most one row.
inline constexpr Behavior kSingleRowSubqueriesNeedNoAggregate{since(v3_2)};
/// A correlated scalar subquery needs no aggregate; a second row fails at run time.
inline constexpr Behavior kAnyScalarSubqueryMayBeCorrelated{since(v4_1)};
/// A scalar or lateral subquery may use outer columns in its select list.
inline constexpr Behavior kValueSubqueriesDecorrelate{since(v3_2)};
/// Such a subquery may also be correlated through joins, set operations, windows and any condition.
inline constexpr Behavior kDecorrelationGoesDeeper{since(v3_5)};
/// IN and EXISTS subqueries are as free as scalar ones, and all may be correlated below LIMIT.
inline constexpr Behavior kAllSubqueriesDecorrelate{since(v4_1)};
/// Below an aggregate, a correlated equality must have a bare column on its inner side.
inline constexpr Behavior kCorrelationNeedsPlainColumn{since(v3_1)};
/// That column may be under casts that lose nothing.
inline constexpr Behavior kCorrelationAllowsUpCasts{since(v3_2)};
/// A statement with the type TIME parses, but is rejected.
inline constexpr Behavior kTimeTypeIsDisabled{since(v4_1)};
/// A generator or an Expand may be nondeterministic.
inline constexpr Behavior kNondeterministicGenerators{since(v3_5)};
/// A frame's offset is cast only if the session's mode allows it, and gets its time zone at once.
inline constexpr Behavior kFrameCastsFollowSession{since(v4_1)};

}  // namespace sqlexplain::behavior
