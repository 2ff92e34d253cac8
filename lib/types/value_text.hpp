#pragma once

#include <string>

#include "types/type.hpp"
#include "types/value.hpp"

namespace sqlexplain {

/// A literal as plan text shows it: `abc`, `1.0E20`, `INTERVAL '3' YEAR`.
std::string literal_text(const Value& value, Type type, const Dialect& dialect);

/// A literal as SQL text shows it: `'abc'`, `1L`, `1.5BD`, `DATE '2020-01-31'`.
std::string literal_sql(const Value& value, Type type, const Dialect& dialect);

}  // namespace sqlexplain
