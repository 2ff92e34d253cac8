#pragma once

#include <string>

#include "tree/plans.hpp"

namespace sqlexplain {

/// The tree in Spark's format for the release, never truncated. Each line ends with a line feed.
std::string plan_text(PlanRef plan);

/// Appends one operator's line, without its children or a line feed.
void append_operator_text(std::string& out, PlanRef plan);

/// Such as "`default`.`t`", as the release prints it.
std::string backquoted(const TableName& name, const Dialect& dialect);

}  // namespace sqlexplain
