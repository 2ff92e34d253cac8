#pragma once

#include "types/type.hpp"
#include "types/value.hpp"

namespace sqlexplain::eval {

/// Below zero, zero or above, in SQL's order: NULL is least, and NaN is the greatest number.
int compare(const Value& left, const Value& right, Type type, const Dialect& dialect);

inline bool equivalent(const Value& left, const Value& right, Type type, const Dialect& dialect) {
  return compare(left, right, type, dialect) == 0;
}

/// The most work, in the evaluator's bytes, that one comparison with this value takes.
std::int64_t comparison_cost(const Value& value);

/// Java's collections and hashes treat these two unlike SQL does, in ways that differ by release.
bool is_minus_zero(const Value& value);
bool is_nan_or_minus_zero(const Value& value);

}  // namespace sqlexplain::eval
