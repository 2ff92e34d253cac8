#pragma once

#include "types/type.hpp"

namespace sqlexplain {

/// Caps precision and scale at 38.
Type bounded_decimal(int precision, int scale);

/// The decimal type that stands for a numeric type.
Type decimal_for(Type numeric);
/// The smallest decimal type that covers two others, as far as 38 digits allow.
Type wider_decimal(Type left, Type right, const Dialect& dialect);

/// Whether `decimal` holds every value of `other`, a decimal or integral type.
bool decimal_covers(Type decimal, Type other);
/// Whether `other`, a decimal or integral type, holds every value of `decimal`.
bool decimal_fits(Type decimal, Type other);

enum class DecimalOperation : std::uint8_t { Add, Multiply, Divide, Remainder, IntegralDivide };

/// The type of arithmetic on two decimals. Subtraction is typed as addition.
Type decimal_result(DecimalOperation operation, Type left, Type right, const Dialect& dialect);

}  // namespace sqlexplain
