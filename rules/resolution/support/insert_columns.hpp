#pragma once

#include "tree/tree.hpp"

namespace sqlexplain {

/// Whether an `Insert` has its table and a resolved query.
bool is_ready_insert(PlanRef plan);

/// The position in PARTITION of this column of the table, or the size of that list.
std::size_t partition_entry(const Insert& insert, ExprRef column);
/// The literal that PARTITION gives this column of the table, or null.
ExprRef static_value(const Insert& insert, ExprRef column);

/// The table's columns that the INSERT lists, in that order.
ExprVector listed_columns(const Insert& insert, Names names, Span span);

/// Replaces DEFAULT in the VALUES or the select list of an `Insert` by the column's default.
PlanRef with_default_values(PlanRef plan);

/// `given` with the field names of `wanted`, also in the structs that it holds directly.
/// A column list matches fields by position.
Type renamed_fields(Type given, Type wanted, const Tree& tree);

[[noreturn]] void raise_column_count(const Relation& table, std::size_t wanted, PlanRef query,
                                     Span span);
[[noreturn]] void raise_column_count(const Insert& insert, std::size_t wanted, Span span);

}  // namespace sqlexplain
