#pragma once

#include "types/type.hpp"

/// Common types of values. Each function gives `Unknown` if there is none, and follows ANSI
/// coercion when the dialect uses it.
namespace sqlexplain {

bool uses_ansi_coercion(const Dialect& dialect);
/// For the places where Spark follows the default coercion in ANSI mode too.
Dialect without_ansi(Dialect dialect);

/// A common type that loses nothing: no strings, and no new decimal type.
Type tightest_common_type(Type left, Type right, const TypeContext& context);
/// Also widens decimals, and promotes strings.
Type wider_type(Type left, Type right, const TypeContext& context);
Type wider_common_type(Types types, const TypeContext& context);
Type wider_type_without_strings(Types types, const TypeContext& context);
/// The type at which ANSI coercion lets a string meet another type.
Type ansi_string_promotion(Type left, Type right);
/// Outside ANSI coercion, the type at which a string is compared with another type.
Type string_comparison_type(Type left, Type right, const TypeContext& context);

/// Whether the types differ in nullability at most.
bool all_same_type(Types types, const TypeContext& context);
/// For types that differ in nullability at most: the one that is nullable wherever any of them is.
Type merge_nullability(Types types, const TypeContext& context);

}  // namespace sqlexplain
