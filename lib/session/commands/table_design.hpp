#pragma once

#include "base/function_ref.hpp"
#include "session/commands/commands.hpp"

/// Defaults, generated columns, constraints and transforms, and which format has which.
namespace sqlexplain {

/// Checks a new table whose columns are in place, and notes what its properties turn on.
void define_design(Table& table, const CreateTable& create, const Command& command);
/// Checks the default or the generated value of a column of this type, if it has one.
void check_column_value(const ColumnDefinition& column, Type type, const Table& table,
                        const Command& command);
void check_column_uses(List<ColumnUse> uses, const Table& table, const Command& command);
/// Analyzes a plan over one row of the table's columns.
PlanRef analyzed_over(const Table& table, FunctionRef<PlanRef(PlanRef)> build,
                      const Command& command);

/// Raises for what a format does not have. `on_databricks` says that Delta has it there.
[[noreturn]] void refuse_feature(const Table& table, std::string_view feature, Span span = {},
                                 bool on_databricks = false);
/// Raises unless the feature is on, or may be without our knowing.
void require_delta_feature(bool DeltaFeatures::*feature, std::string_view operation,
                           const Table& table, const Command& command);
/// For SET and UNSET TBLPROPERTIES.
void set_delta_features(List<Property> properties, Table table, const Command& command);

/// Whether `alter_fields` is the one to carry it out.
bool alters_fields(const AlterColumns& alter, const Table& table);
/// Changes the columns of a V2 table, or a detail of any table's column.
void alter_fields(const AlterColumns& alter, const Table& original, const Command& command);

}  // namespace sqlexplain
