#pragma once

#include <string>

#include "types/type.hpp"

namespace sqlexplain {

/// Spark's `catalogString`, as in schemas and casts: `array<decimal(10,2)>`.
std::string type_name(Type type, const Dialect& dialect);
/// As in SQL text: `ARRAY<DECIMAL(10,2)>`.
std::string type_sql(Type type, const Dialect& dialect);
/// As plan text shows a type among a node's arguments: `ArrayType(DecimalType(10,2),true)`.
std::string type_constructor(Type type, const Dialect& dialect);

/// Such as "day".
std::string_view interval_field_name(IntervalField field);

}  // namespace sqlexplain
