#pragma once

#include "tree/plans.hpp"

/// Which columns tell the rows of an operator apart.
namespace sqlexplain::optimizer {

/// Whether no two rows agree in all these expressions. Older releases never know.
bool is_distinct_on(PlanRef plan, Exprs exprs);
/// Whether the aggregate has keys, and gives nothing but them and constants.
bool only_groups(const Aggregate& aggregate, const Dialect& dialect);
/// Whether one of its functions gives another result if a row is repeated.
bool counts_duplicates(Exprs items, const Dialect& dialect);

}  // namespace sqlexplain::optimizer
