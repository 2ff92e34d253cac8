#pragma once

#include "diagnostics/collection_errors.hpp"
#include "functions/rows.hpp"

/// What the tables of array, map and aggregate functions share.
namespace sqlexplain::rows {

/// `array_compact` says that its result holds no NULL.
inline constexpr Behavior kCompactArrayHasNoNulls{since(v4_0)};

/// For a wanted type that only words describe, such as "an array of arrays".
inline Mismatch wrong_shape(std::size_t index, std::string_view wanted) {
  return {.kind = &mismatch::kUnexpectedShape, .argument = index, .detail = wanted};
}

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

/// The type of the first argument, an array, but known to hold no NULL.
inline Type array_without_nulls(const CallSite& site) {
  return site.tree.array_of(site.type(0).element(), false);
}

/// For a function that gives NULL for an array that has a NULL element.
inline bool null_if_any_element(const CallSite& site) {
  return site.argument(0)->nullable || site.type(0).contains_null();
}

inline bool is_present(const Value& value) { return !value.is_null(); }

}  // namespace sqlexplain::rows
