#pragma once

#include <string>

#include "types/big_decimal.hpp"

namespace sqlexplain {

/// The digits with which Java 8 to 17 prints a finite FLOAT or DOUBLE. They read back exactly, but
/// are not always the fewest that do: 2e23 is 1.9999999999999998E23.
BigDecimal floating_digits(double number, Type type);

/// `1.5`, `1.0E20`, `NaN`, `-Infinity`.
std::string floating_text(double number, Type type);

/// Reads a number as Java does, which allows blanks around it, hexadecimal and a suffix `d` or `f`.
std::optional<double> parse_floating(std::string_view text, Type type);

}  // namespace sqlexplain
