#pragma once

#include "types/type.hpp"
#include "types/value.hpp"

namespace sqlexplain::eval {

/// Below zero, zero or above, in SQL's order: NULL is least, and NaN is the greatest number.
int compare(const Value& left, const Value& right, Type type, const Dialect& dialect);

inline bool equivalent(const Value& left, const Value& right, Type type, const Dialect& dialect) {
  return compare(left, right, type, dialect) == 0;
}

}  // namespace sqlexplain::eval
