#pragma once

#include "parser/statement.hpp"
#include "parser/syntax.hpp"
#include "tree/tree.hpp"

/// Builders from syntax nodes to trees. Each gives its result the span of its syntax.
namespace sqlexplain {

/// An error that Spark finds only in analysis, though we find it while building.
struct LateError : SqlError {
  using SqlError::SqlError;
  explicit LateError(const SqlError& failure) : SqlError(failure) {}
};

// build_text.cpp
std::string_view build_name(Syntax name, Tree& tree);
/// The names among a node's children. Empty for an absent node.
Names build_names(Syntax names, Tree& tree);
/// The value of one or more adjacent string tokens.
std::string_view build_text(Syntax text, Tree& tree);
/// An integer token as a number, or the largest one if it is beyond that.
std::int64_t build_integer(Syntax token);
int build_small_integer(Syntax token);

// build_type.cpp
Type build_type(Syntax type, Tree& tree);
/// The string type for the name after COLLATE or DEFAULT COLLATION. `Unknown` for an absent node.
Type build_collation(Syntax clause, Tree& tree);

// build_expression.cpp
ExprRef build_expression(Syntax expression, Tree& tree);
ExprVector build_expressions(Syntax parent, Tree& tree);
/// Select items, where a backquoted name may be a regular expression.
ExprVector build_items(Syntax parent, Tree& tree);
/// The column that a dotted name stands for.
ExprRef build_attribute(Syntax name, Tree& tree);
/// The values of a struct such as `(a, b)`. Anything else is a row of one value.
ExprVector values_of_row(ExprRef row);

// build_operators.cpp
ExprRef build_operators(Syntax chain, Tree& tree);
ExprRef build_prefix(Syntax prefix, Tree& tree);
ExprRef build_connective(Syntax chain, Tree& tree);

// build_predicate.cpp
ExprRef build_predicate(ExprRef value, Syntax predicate, Tree& tree);

// build_call.cpp
/// A call by name, or one of the forms with keywords inside.
ExprRef build_call(Syntax call, Tree& tree);
ExprRef build_cast(ExprRef value, Syntax type, bool is_try, Tree& tree);

// build_window.cpp
ExprRef build_window_call(ExprRef function, Syntax call, Tree& tree);
PlanRef with_windows(Syntax windows, PlanRef plan, Tree& tree);
ExprRef build_sort_item(Syntax item, Tree& tree);

// build_query.cpp
PlanRef build_query(Syntax query, Tree& tree);
ExprRef build_subquery(SubqueryKind kind, Syntax query, Tree& tree);
/// ORDER BY, LIMIT and the like.
PlanRef with_organization(Syntax clauses, PlanRef plan, Tree& tree);
PlanRef with_limit(Syntax count, PlanRef plan, Tree& tree);
PlanRef build_set_operation(Syntax op, PlanRef left, PlanRef right, Tree& tree);
/// Marks an integer literal as an ordinal, on the releases where the parser does that.
ExprRef with_ordinal(ExprRef expr, const Setting& allowed, Tree& tree);

// build_select.cpp
/// `from` stands in for a missing FROM clause.
PlanRef build_select(Syntax select, PlanRef from, Tree& tree);
PlanRef with_hints(Syntax select, PlanRef plan, Tree& tree);

// build_pipe.cpp
PlanRef build_piped(Syntax chain, Tree& tree);

// build_grouping.cpp
PlanRef build_aggregate(Syntax group_by, Exprs items, PlanRef child, Tree& tree);

// build_transform.cpp
/// `inputs` is empty if the script reads the columns of `child`.
PlanRef build_transform(Syntax transform, Exprs inputs, PlanRef child, Tree& tree);

// build_relation.cpp
PlanRef build_relation(Syntax primary, Tree& tree);
PlanRef with_sample(Syntax sample, PlanRef plan, Tree& tree);

// build_design.cpp
/// A `Field`, with a name or a path.
ColumnDefinition build_column(Syntax field, Tree& tree);
TableDesign build_design(Syntax create, Tree& tree);
CreateTable build_clone(Syntax command, Tree& tree);
MaintainTable build_maintenance(Syntax command, Tree& tree);

// build_from.cpp
PlanRef build_from(Syntax from, Tree& tree);
PlanRef build_joined(Syntax relation, PlanRef left, Tree& tree);
/// Applies the joins, PIVOTs and UNPIVOTs among a node's children.
PlanRef with_extensions(Syntax parent, PlanRef plan, Tree& tree);
PlanRef with_lateral_views(Syntax parent, PlanRef plan, Tree& tree);

// build_insert.cpp
PlanRef build_insert(Syntax target, PlanRef query, Tree& tree);

// build_row_changes.cpp
PlanRef build_row_changes(Syntax statement, Tree& tree);
PlanRef build_replace_where(Syntax target, PlanRef query, Tree& tree);

// build_storage.cpp
PartitionSpec build_partition(Syntax partition, Tree& tree);
/// Tables and databases each reserve some keys.
enum class PropertyOwner : std::uint8_t { Table, Database, Other };
List<Property> build_properties(Syntax list, PropertyOwner owner, Tree& tree);
StorageClauses build_storage(Syntax create, Tree& tree);
/// For a skipped command: a `TableCommand` if it is one.
Statement build_table_command(Syntax command, Tree& tree);

// build_routine.cpp
CreateFunction build_create_function(Syntax command, Tree& tree);

// build_variables.cpp
DeclareVariables build_declare(Syntax command, Tree& tree);
SetVariables build_set_variables(Syntax command, Tree& tree);
ExecuteImmediate build_execute_immediate(Syntax command, Tree& tree);
Condition build_block_condition(Syntax part, Tree& tree);

// build_command.cpp
Statement build_statement(Syntax command, Tree& tree);

}  // namespace sqlexplain
