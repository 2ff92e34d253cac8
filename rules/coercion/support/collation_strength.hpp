#pragma once

#include <optional>

#include "tree/tree.hpp"

/// Which collation wins where strings meet.
namespace sqlexplain {

/// From the weakest to the strongest.
enum class Strength : std::uint8_t {
  /// The string has no claim of its own, and takes any other.
  None,
  /// A literal, or a string made from other types.
  Default,
  /// A column, a variable, a subquery or a cast of a string.
  Implicit,
  /// Two different claims of one strength have met.
  Indeterminate,
  /// COLLATE.
  Explicit,
};

/// A type, with the strength of each string in it.
struct Claim {
  Type type;
  Strength strength = Strength::None;
  /// One for each field of a nested type.
  std::vector<Claim> parts;

  bool is_indeterminate() const;
};

inline bool has_string(ExprRef expr) { return contains_kind(expr->type, TypeKind::String); }

/// The claim that wins among those of the expressions. Nothing if their shapes do not match.
/// Raises if two explicit collations differ.
std::optional<Claim> winning_claim(Exprs exprs);

/// The type with the winner's collations. `Unknown` if the shapes do not match.
Type following(Type type, const Claim& winner, const TypeContext& context);

}  // namespace sqlexplain
