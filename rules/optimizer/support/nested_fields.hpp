#pragma once

#include "tree/tree.hpp"

namespace sqlexplain::optimizer {

/// How many values that are not nested a type holds.
std::size_t leaf_count(Type type);

/// Where only some fields of a struct column are used, takes them out further down, so that the
/// rest of the struct does not travel through a join, limit, sort, window, aggregate or generator.
PlanRef with_nested_fields_pruned(PlanRef plan);

/// Whether the expressions read some column for only a part of its nested fields.
bool reads_part_of_a_struct(Exprs exprs, const Dialect& dialect);

}  // namespace sqlexplain::optimizer
