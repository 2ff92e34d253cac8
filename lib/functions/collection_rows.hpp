#pragma once

#include "diagnostics/collection_errors.hpp"
#include "functions/rows.hpp"

/// What the tables of array, map and aggregate functions share.
namespace sqlexplain::rows {

inline constexpr Trait kStrictNullIntolerant = Trait::StrictInputs | Trait::NullIntolerant;

inline Mismatch wrong_type(std::size_t index, ExpectedType wanted) {
  return {.kind = &mismatch::kUnexpectedInputType, .argument = index, .wanted = wanted};
}
/// For a wanted type that only words describe, such as "an array of arrays".
inline Mismatch wrong_shape(std::size_t index, std::string_view wanted) {
  return {.kind = &mismatch::kUnexpectedShape, .argument = index, .detail = wanted};
}
inline Mismatch out_of_range(std::size_t index, std::string_view range) {
  return {.kind = &mismatch::kOutOfRange, .argument = index, .detail = range};
}

/// The value of an argument that is known to be foldable.
Value constant_value(const CallSite& site, std::size_t index);
/// Wants a constant INT above zero.
Mismatch positive_constant(const CallSite& site, std::size_t index);

/// The type at which an array's element or a map's key meets another value, or `Unknown`. ANSI mode
/// does not change these: an int and a float still meet as a float.
Type tightest_entry_type(Type entry, Type value, const TypeContext& context);
/// Also widens decimals.
Type wider_entry_type(Type entry, Type value, const TypeContext& context);

/// Whether a map may have keys of this type, which comes from the argument at `index`.
Mismatch check_key_type(Type key, std::size_t index, const Dialect& dialect);

/// The element type of `array()`, and the key and value type of `map()`.
Type empty_collection_element(const Dialect& dialect);

/// Prints a call whose argument at `index`, the last, is an option in a plan: `None` or `Some(x)`.
/// The template `plan_end` closes the plan text.
void print_with_option(Printer& printer, const Call& call, std::size_t index,
                       std::string_view plan_end);

/// The same row, for some releases only.
constexpr Function limited_to(ReleaseSet releases, Function row) {
  row.releases = releases;
  return row;
}

}  // namespace sqlexplain::rows
