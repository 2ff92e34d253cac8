#pragma once

#include "engine/context.hpp"

/// Taking the references to an outer query out of a subquery.
namespace sqlexplain::optimizer {

/// A subquery's plan, and the conditions by which its rows belong to a row of the outer query.
struct Decorrelated {
  PlanRef plan = nullptr;
  ExprVector conditions;
};

inline bool reads_outer(ExprRef expr) { return expr->has(kAny<OuterReference>); }

/// The columns of the subquery that the conditions read and that are not among `items`.
ExprVector missing_for(Exprs conditions, Exprs items);

/// A select item for the inner side of an outer join, and the test that a row had no match there.
struct MatchMarker {
  ExprRef item;
  ExprRef unmatched;
};
MatchMarker match_marker(Tree& tree);

/// Also takes outer references out of select lists and from below aggregates. Where an equality
/// does not give the outer value, the subquery gets it from a `DomainJoin`. With `mends_counts`, an
/// aggregate without keys gives its row also for an outer row that nothing matches.
Decorrelated decorrelate(PlanRef plan, bool mends_counts, RuleContext& context);

}  // namespace sqlexplain::optimizer
