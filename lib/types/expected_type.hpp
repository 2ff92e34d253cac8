#pragma once

#include <string>

#include "types/type.hpp"

namespace sqlexplain {

/// A type, or a family of types, that a parameter accepts.
enum class Accept : std::uint8_t {
  Any,
  Null,
  Boolean,
  Byte,
  Short,
  Int,
  Long,
  Float,
  Double,
  String,
  Binary,
  Date,
  Timestamp,
  TimestampNtz,
  CalendarInterval,
  Variant,
  StringArray,
  DoubleArray,
  Decimal,
  Integral,
  Fractional,
  Numeric,
  AnyTimestamp,
  Time,
  YearMonth,
  DayTime,
  Array,
  Map,
  Struct,
};

/// Alternatives, in the order in which an implicit cast tries them.
using Alternatives = InlineList<Accept, 11>;

/// What an argument should be: one of some alternatives, or one exact type.
struct ExpectedType {
  constexpr ExpectedType() = default;
  constexpr ExpectedType(Accept accepted) : alternatives{accepted} {}
  constexpr ExpectedType(Alternatives accepted) : alternatives(accepted) {}
  constexpr ExpectedType(Type type) : exact(type) {}

  Alternatives alternatives;
  Type exact;
};

bool accepts(const ExpectedType& expected, Type type, const TypeContext& context);

/// The type that an untyped NULL takes. `Unknown` where any type will do.
Type default_type(const ExpectedType& expected);

/// The type that an argument is implicitly cast to, or `Unknown` if no cast is allowed. Early ANSI
/// coercion treats constant strings differently from others.
Type implicit_cast_target(Type from, const ExpectedType& expected, bool is_constant,
                          const TypeContext& context);

/// Such as "numeric or interval".
std::string describe(const ExpectedType& expected, const Dialect& dialect);

}  // namespace sqlexplain
