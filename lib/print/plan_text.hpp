#pragma once

#include <string>

#include "tree/physical_plans.hpp"

namespace sqlexplain {

/// The tree in Spark's format for the release, never truncated. Each line ends with a line feed.
std::string plan_text(PlanRef plan);

/// Appends one operator's line, without its children or a line feed.
void append_operator_text(std::string& out, PlanRef plan);

/// Such as "SortMergeJoin".
std::string_view join_method_name(JoinMethod method);

/// Such as "default.t", as the release prints it.
std::string dotted(const TableName& name, const Dialect& dialect);
/// Such as "`default`.`t`", as the release prints it.
std::string backquoted(const TableName& name, const Dialect& dialect);

}  // namespace sqlexplain
