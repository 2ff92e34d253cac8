#pragma once

#include "diagnostics/mismatches.hpp"
#include "dialect/settings.hpp"
#include "functions/builtins.hpp"
#include "print/printer.hpp"

/// The vocabulary of the function tables. Each family's file uses this namespace.
namespace sqlexplain::rows {

using enum Accept;
using enum Release;

template <class... Accepted>
constexpr Parameter one_of(Accepted... accepted) {
  return Alternatives{accepted...};
}

/// May be left out, and is then absent from the call.
constexpr Parameter optional(Parameter parameter) {
  parameter.optional = true;
  return parameter;
}

/// May be left out, and is then filled in.
constexpr Parameter defaulted(Parameter parameter, ExprRef (*fallback)(Tree&)) {
  parameter.fallback = fallback;
  return optional(parameter);
}

constexpr Parameter named(const char* name, Parameter parameter) {
  parameter.name = name;
  return parameter;
}

template <std::size_t N>
struct FixedText {
  constexpr FixedText(const char (&text)[N]) {
    for (std::size_t i = 0; i < N; ++i) characters[i] = text[i];
  }
  char characters[N]{};
};

// Fallbacks for `defaulted`.
template <std::int64_t Number>
ExprRef int_default(Tree& tree) {
  return tree.int_literal(Number);
}
template <bool Truth>
ExprRef boolean_default(Tree& tree) {
  return tree.boolean_literal(Truth);
}
template <FixedText Text>
ExprRef string_default(Tree& tree) {
  return tree.string_literal(Text.characters);
}
inline ExprRef null_default(Tree& tree) { return tree.null_literal(); }

// Result types.
template <std::size_t Index>
Type type_of_argument(const CallSite& site) {
  return site.type(Index);
}
template <std::size_t Index>
Type element_of_argument(const CallSite& site) {
  return site.type(Index).element();
}
/// The arguments' one type, nullable wherever any of them is.
Type merged_argument_type(const CallSite& site);

// Checks.
Mismatch same_argument_types(const CallSite& site);
template <std::size_t Index>
Mismatch constant_argument(const CallSite& site) {
  return Index >= site.count() || site.argument(Index)->foldable
             ? Mismatch{}
             : Mismatch{&mismatch::kNotConstant, Index};
}
template <std::size_t Index>
Mismatch orderable_argument(const CallSite& site) {
  return is_orderable(site.type(Index)) ? Mismatch{} : Mismatch{&mismatch::kNotOrderable, Index};
}

/// For an `expects` hook that wants no argument cast or checked, because `check` does that.
inline std::vector<ExpectedType> expects_nothing(const CallSite& /*site*/) { return {}; }

}  // namespace sqlexplain::rows
