#pragma once

#include "diagnostics/mismatches.hpp"
#include "dialect/settings.hpp"
#include "eval/evaluator.hpp"
#include "functions/builtins.hpp"
#include "functions/families.hpp"
#include "print/printer.hpp"

/// The vocabulary of the function tables. Each family's file uses this namespace.
namespace sqlexplain::rows {

using namespace eval;
using enum Accept;
/// The struct, whose own name means the accepted type here.
using IntervalParts = sqlexplain::CalendarInterval;

using Parameters = decltype(Function::parameters);
using Synonyms = decltype(Function::synonyms);

inline constexpr Trait kStrictNullIntolerant = Trait::StrictInputs | Trait::NullIntolerant;
inline constexpr std::string_view kInfix = "({0} {name} {1})";
/// The values of such calls are unknown.
inline constexpr Computation kNotComputed;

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

inline Type carried_type(const CallSite& site) { return site.call.type_argument; }

/// For a `nullable` hook.
inline bool null_if_first_or_second(const CallSite& site) {
  return any_of(site.call.arguments.take(2), is_nullable);
}

// Checks.

inline Mismatch wrong_type(std::size_t index, ExpectedType wanted) {
  return {.kind = &mismatch::kUnexpectedInputType, .argument = index, .wanted = wanted};
}

/// For a function that counts its arguments only when it checks their types.
inline Mismatch wrong_count(std::string_view wanted) {
  return {.kind = &mismatch::kWrongArgumentCount, .detail = wanted};
}

inline Mismatch out_of_range(std::size_t index, std::string_view range) {
  return {.kind = &mismatch::kOutOfRange, .argument = index, .detail = range};
}

/// The value of an argument that is known to be foldable.
Value constant_value(const CallSite& site, std::size_t index);

/// Wants the arguments from `first` on to be of an accepted type.
Mismatch accepted_from(const CallSite& site, std::size_t first, const ExpectedType& wanted);
/// Wants the arguments from `first` on to be foldable.
Mismatch constant_from(const CallSite& site, std::size_t first);
/// Wants the argument to be foldable, and not NULL.
Mismatch present_constant(const CallSite& site, std::size_t index);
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

/// The computation of a call that gives its first argument.
inline Value unchanged(Arguments& in) { return in[0]; }

// Printing.

/// Prints a call that has `count` arguments and then one that may be absent, which plan text shows
/// as `Some(…)` or `None`. The template `plan_end` closes the plan text.
void print_with_option(Printer& printer, const Call& call, std::size_t count,
                       std::string_view plan_end = ")");

}  // namespace sqlexplain::rows
