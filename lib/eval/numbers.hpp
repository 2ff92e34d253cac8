#pragma once

#include "eval/evaluator.hpp"
#include "types/big_decimal.hpp"

/// Java's conversions between numbers.
namespace sqlexplain::eval {

/// The width of an integral type, or of the integer that holds a date, a timestamp or an interval.
int bit_width_of(Type type);
/// Keeps the low bits, as a narrowing cast does.
std::int64_t wrapped(Int128 number, Type type);
inline bool fits_type(Int128 number, Type type) { return wrapped(number, type) == number; }
inline Value wrapped_value(Int128 number, Type type) {
  return Value::of_integer(wrapped(number, type));
}
/// Fails if the number does not fit.
Value exact_value(Int128 number, Type type, const Dialect& dialect);

/// Drops the fraction. NaN is 0, and a number outside the range gives its nearest end.
std::int64_t saturated(double number, Type type);
/// An int that counts from either end. The least one is unknown: Java cannot negate it, and Spark
/// then reads out of bounds.
std::int64_t signed_position(std::int64_t position);
/// Rounds to the precision of FLOAT or DOUBLE.
Value real_value(double number, Type type);

/// An integral or decimal value exactly, or a finite floating one by the digits of its double.
BigDecimal as_decimal(const Value& value, Type type);
double as_double(const Value& value, Type type);
/// The whole part, as far as it fits 38 digits.
Int128 whole_part(const BigDecimal& number);
/// Rounds to the type. What does not fit is NULL, or a failure if `strict`.
Value decimal_value(const BigDecimal& number, Type type, bool strict, const Dialect& dialect);

}  // namespace sqlexplain::eval
