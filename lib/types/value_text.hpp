#pragma once

#include <optional>
#include <string>

#include "types/type.hpp"
#include "types/value.hpp"

namespace sqlexplain {

/// A literal as plan text shows it: `abc`, `1.0E20`, `INTERVAL '3' YEAR`.
std::string literal_text(const Value& value, Type type, const Dialect& dialect);

/// A literal as SQL text shows it: `'abc'`, `1L`, `1.5BD`, `DATE '2020-01-31'`.
std::string literal_sql(const Value& value, Type type, const Dialect& dialect);

/// A value that is neither NULL nor nested, as a cast to a string writes it.
std::string scalar_text(const Value& value, Type type, const Dialect& dialect);

/// Two upper-case digits for each byte.
std::string hex_text(std::string_view bytes);
/// The reverse, in either letter case. An odd count of digits has a zero put before it.
std::optional<std::string> parse_hex(std::string_view digits);

}  // namespace sqlexplain
