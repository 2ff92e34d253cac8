#include "eval/arithmetic.hpp"

#include <algorithm>
#include <cmath>

#include "dialect/behaviors.hpp"
#include "eval/numbers.hpp"
#include "types/type_text.hpp"

namespace sqlexplain::eval {
namespace {

using enum Operator;

/// A product or quotient of decimals is rounded once, not first to 38 digits and then to its type.
constexpr Behavior kDecimalsRoundOnce{since(v3_4)};
/// In ANSI mode, `div` fails on the one quotient that does not fit a bigint.
constexpr Behavior kIntegralDivideChecksOverflow{since(v3_2)};

/// ANSI intervals never wrap around.
Value integer_result(Int128 number, Type type, bool strict, const Dialect& dialect) {
  if (fits_type(number, type) || !(strict || type.is_ansi_interval()))
    return wrapped_value(number, type);
  if (type.is_ansi_interval()) fail(error::kIntervalOverflow, {type_name(type, dialect)});
  fail(bit_width_of(type) < 32 ? error::kSmallIntegerOverflow : error::kArithmeticOverflow,
       {type_name(type, dialect)});
}

Int128 on_integers(Operator op, Int128 left, Int128 right, Type type) {
  switch (op) {
    case Add: return left + right;
    case Subtract: return left - right;
    case Multiply: return left * right;
    case Remainder: return left % right;
    case Pmod:
      return left % right < 0 ? wrapped(left % right + right, type == kLong ? kLong : kInt) % right
                              : left % right;
    default: return left / right;
  }
}

template <class Real>
Real on_reals(Operator op, Real left, Real right) {
  switch (op) {
    case Add: return left + right;
    case Subtract: return left - right;
    case Multiply: return left * right;
    case Remainder: return std::fmod(left, right);
    case Pmod: {
      const Real rest = std::fmod(left, right);
      return rest < 0 ? std::fmod(rest + right, right) : rest;
    }
    default: return left / right;
  }
}

BigDecimal remainder_of(const BigDecimal& left, const BigDecimal& right, const Dialect& dialect) {
  const BigDecimal quotient = left.divided_by(right, 0);
  if (quotient.precision() <= kMaxPrecision) return left - quotient * right;
  if (dialect.has(kDecimalsRoundOnce))
    unknown("a remainder whose quotient has more than 38 digits");
  fail(error::kBadArgument, {"the quotient has more than 38 digits"});
}

BigDecimal on_decimals(Operator op, const BigDecimal& left, const BigDecimal& right,
                       const Dialect& dialect) {
  const auto first_rounding = [&](const BigDecimal& number) {
    return dialect.has(kDecimalsRoundOnce) ? number : number.with_precision(kMaxPrecision);
  };
  switch (op) {
    case Add: return left + right;
    case Subtract: return left - right;
    case Multiply: return first_rounding(left * right);
    case Divide: {
      const int scale_of_all_digits =
          kMaxPrecision + 2 - left.whole_digits() + right.whole_digits();
      return first_rounding(
          left.divided_by(right, std::max(scale_of_all_digits, kMaxPrecision + 1)));
    }
    case IntegralDivide: return (left - remainder_of(left, right, dialect)).divided_by(right, 0);
    case Remainder: return remainder_of(left, right, dialect);
    case Pmod: break;
  }
  const BigDecimal rest = remainder_of(left, right, dialect);
  return rest.is_negative() ? remainder_of(rest + right, right, dialect) : rest;
}

Value on_intervals(Operator op, CalendarInterval left, CalendarInterval right, bool strict,
                   const Dialect& dialect) {
  const auto part = [&](Int128 first, Int128 second, Type type) {
    return integer_result(on_integers(op, first, second, type), type, strict, dialect).integer();
  };
  return Value::of_interval({static_cast<std::int32_t>(part(left.months, right.months, kInt)),
                             static_cast<std::int32_t>(part(left.days, right.days, kInt)),
                             part(left.micros, right.micros, kLong)});
}

bool divides(Operator op) { return op != Add && op != Subtract && op != Multiply; }

bool is_zero(const Value& value) {
  return value.integer() == 0 && value.real() == 0 && value.unscaled() == 0;
}

}  // namespace

Value apply(Operator op, Arguments& operands, Type result, bool strict) {
  const Dialect& dialect = operands.dialect;
  const Type type = operands.type(0);
  if (operands.is_null(0) || operands.is_null(1)) return {};
  const Value& left = operands[0];
  const Value& right = operands[1];
  if (divides(op) && is_zero(right)) {
    if (strict && dialect.has(behavior::kAnsiChecksDivision)) fail(error::kDivideByZero);
    return {};
  }
  if (type == kCalendarInterval)
    return on_intervals(op, left.interval(), right.interval(), strict, dialect);
  if (type == kDouble) return Value::of_real(on_reals(op, left.real(), right.real()));
  if (type == kFloat)
    return Value::of_real(
        on_reals(op, static_cast<float>(left.real()), static_cast<float>(right.real())));
  if (type.is_decimal()) {
    const BigDecimal number =
        on_decimals(op, as_decimal(left, type), as_decimal(right, operands.type(1)), dialect);
    return op == IntegralDivide ? wrapped_value(whole_part(number), kLong)
                                : decimal_value(number, result, strict, dialect);
  }
  const bool checks =
      strict && (op != IntegralDivide || dialect.has(kIntegralDivideChecksOverflow));
  return integer_result(on_integers(op, left.integer(), right.integer(), type), result, checks,
                        dialect);
}

Value negated(const Value& value, Type type, const Dialect& dialect) {
  if (type.is_floating()) return Value::of_real(-value.real());
  if (type.is_decimal()) return Value::of_unscaled(-value.unscaled());
  if (type == kCalendarInterval)
    return on_intervals(Subtract, {}, value.interval(), dialect.ansi(), dialect);
  const Int128 opposite = -static_cast<Int128>(value.integer());
  if (fits_type(opposite, type)) return wrapped_value(opposite, type);
  return type.is_ansi_interval() || dialect.ansi() ? exact_value(opposite, type, dialect) : value;
}

}  // namespace sqlexplain::eval
