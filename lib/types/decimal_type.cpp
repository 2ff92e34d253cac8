#include "types/decimal_type.hpp"

#include <algorithm>

#include "dialect/settings.hpp"

namespace sqlexplain {
namespace {

constexpr int kMinimumAdjustedScale = 6;

int whole_digits(Type decimal) { return decimal.precision() - decimal.scale(); }

/// Fits a result into 38 digits by giving up scale, but keeps up to six digits of it.
Type adjusted_decimal(int precision, int scale) {
  if (precision <= kMaxPrecision) return Type::decimal(precision, scale);
  if (scale < 0) return Type::decimal(kMaxPrecision, scale);
  const int left_over = kMaxPrecision - (precision - scale);
  return Type::decimal(kMaxPrecision, std::max(left_over, std::min(scale, kMinimumAdjustedScale)));
}

Type exact_quotient(Type left, Type right) {
  int whole = std::min(kMaxPrecision, whole_digits(left) + right.scale());
  int scale = std::min(kMaxPrecision,
                       std::max(kMinimumAdjustedScale, left.scale() + right.precision() + 1));
  const int excess = whole + scale - kMaxPrecision;
  if (excess > 0) {
    scale -= excess / 2 + 1;
    whole = kMaxPrecision - scale;
  }
  return bounded_decimal(whole + scale, scale);
}

}  // namespace

Type bounded_decimal(int precision, int scale) {
  return Type::decimal(std::min(precision, kMaxPrecision), std::min(scale, kMaxPrecision));
}

Type decimal_for(Type numeric) {
  switch (numeric.kind()) {
    case TypeKind::Boolean: return Type::decimal(1, 0);
    case TypeKind::Byte: return Type::decimal(3, 0);
    case TypeKind::Short: return Type::decimal(5, 0);
    case TypeKind::Int: return Type::decimal(10, 0);
    case TypeKind::Long: return Type::decimal(20, 0);
    case TypeKind::Float: return Type::decimal(14, 7);
    case TypeKind::Double: return Type::decimal(30, 15);
    default: return numeric;
  }
}

Type wider_decimal(Type left, Type right, const Dialect& dialect) {
  const int scale = std::max(left.scale(), right.scale());
  const int precision = std::max(whole_digits(left), whole_digits(right)) + scale;
  if (precision <= kMaxPrecision || dialect.enabled(setting::kRetainFractionDigits)) {
    return bounded_decimal(precision, scale);
  }
  return Type::decimal(kMaxPrecision, std::max(0, scale - (precision - kMaxPrecision)));
}

bool decimal_covers(Type decimal, Type other) {
  if (!other.is_integral() && !other.is_decimal()) return false;
  const Type needed = decimal_for(other);
  return whole_digits(decimal) >= whole_digits(needed) && decimal.scale() >= needed.scale();
}

bool decimal_fits(Type decimal, Type other) {
  if (other.is_decimal()) return decimal_covers(other, decimal);
  return other.is_integral() && decimal.scale() == 0 &&
         decimal.precision() < decimal_for(other).precision();
}

Type decimal_result(DecimalOperation operation, Type left, Type right, const Dialect& dialect) {
  if (operation == DecimalOperation::IntegralDivide) {
    return bounded_decimal(whole_digits(left) + right.scale(), 0);
  }
  const bool may_lose_scale = dialect.enabled(setting::kAllowPrecisionLoss);
  const auto fit = may_lose_scale ? adjusted_decimal : bounded_decimal;
  const int scale = std::max(left.scale(), right.scale());
  switch (operation) {
    case DecimalOperation::Add:
      return fit(std::max(whole_digits(left), whole_digits(right)) + scale + 1, scale);
    case DecimalOperation::Multiply:
      return fit(left.precision() + right.precision() + 1, left.scale() + right.scale());
    case DecimalOperation::Remainder:
      return fit(std::min(whole_digits(left), whole_digits(right)) + scale, scale);
    default: break;
  }
  if (!may_lose_scale) return exact_quotient(left, right);
  const int quotient_scale = std::max(kMinimumAdjustedScale, left.scale() + right.precision() + 1);
  return adjusted_decimal(whole_digits(left) + right.scale() + quotient_scale, quotient_scale);
}

}  // namespace sqlexplain
