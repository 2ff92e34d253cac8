#pragma once

#include "functions/grouping_sets.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {

inline constexpr std::string_view kGroupingIdColumn = "spark_grouping_id";

struct Grouping {
  ExprVector keys;
  ExprSets sets;
};

/// An aggregate over an Expand that repeats each row once for every grouping set.
/// `added` are the items that HAVING needs beside the select list.
PlanRef expanded_aggregate(const Grouping& grouping, Exprs items, PlanRef child, Exprs added = {});

/// Computes `grouping()` and `grouping_id()` from the column that says which set a row is for.
ExprRef replace_grouping_calls(ExprRef expr, Exprs keys, ExprRef grouping_id, Tree& tree);

}  // namespace sqlexplain
