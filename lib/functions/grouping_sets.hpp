#pragma once

#include "tree/expressions.hpp"

namespace sqlexplain {

using ExprSets = std::vector<ExprVector>;

/// The sets that the rows are grouped by.
ExprSets selected_sets(const GroupingSet& grouping, Span span);
/// Every union of one set from each side.
ExprSets crossed(const ExprSets& left, const ExprSets& right, Span span);

ExprRef make_grouping_set(Tree& tree, GroupingKind kind, const ExprSets& sets, Exprs group_by = {});

}  // namespace sqlexplain
