#pragma once

#include "upgrade/matching.hpp"

/// Names that mean something else, or that end up in data. Each function reports what it finds.
namespace sqlexplain {

/// Whether the name of a nested CTE stands for another one.
bool ctes_differ(Matching& match);

/// Whether a column's name stands for another column.
bool binding_differs(const Site& before, const Site& after, Matching& match);

/// Whether a call writes other names for the fields of a struct.
bool field_names_differ(const Site& before, const Site& after, Matching& match);

}  // namespace sqlexplain
