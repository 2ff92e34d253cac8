#pragma once

#include <string>

#include "types/type.hpp"
#include "types/value.hpp"

namespace sqlexplain {

/// A value as `spark-sql` shows it in a row: `abc`, `NULL`, `{"a":[1,null]}`, `1-2`.
std::string result_text(const Value& value, Type type, const Dialect& dialect);

}  // namespace sqlexplain
