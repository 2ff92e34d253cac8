#pragma once

#include "tree/tree.hpp"

namespace sqlexplain::optimizer {

/// Replaces each `DomainJoin` in a subquery's plan by a join with the outer query's distinct
/// values. The conditions tell which outer value each column of a domain stands for.
PlanRef with_domains_joined(PlanRef inner, Exprs conditions, PlanRef outer);
inline PlanRef with_domains_joined(const Subquery& subquery, PlanRef outer) {
  return with_domains_joined(subquery.plan.value, subquery.conditions, outer);
}

}  // namespace sqlexplain::optimizer
