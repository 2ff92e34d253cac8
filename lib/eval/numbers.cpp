#include "eval/numbers.hpp"

#include <cmath>

#include "types/floating_text.hpp"
#include "types/type_text.hpp"

namespace sqlexplain::eval {

int bit_width_of(Type type) {
  switch (type.kind()) {
    case TypeKind::Byte: return 8;
    case TypeKind::Short: return 16;
    case TypeKind::Int:
    case TypeKind::Date:
    case TypeKind::YearMonthInterval: return 32;
    default: return 64;
  }
}

std::int64_t wrapped(Int128 number, Type type) {
  const int spare_bits = 64 - bit_width_of(type);
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(number) << spare_bits) >> spare_bits;
}

Value exact_value(Int128 number, Type type, const Dialect& dialect) {
  if (!fits_type(number, type)) fail(error::kArithmeticOverflow, {type_name(type, dialect)});
  return wrapped_value(number, type);
}

std::int64_t saturated(double number, Type type) {
  const std::int64_t largest = INT64_MAX >> (64 - bit_width_of(type));
  if (std::isnan(number)) return 0;
  if (number >= static_cast<double>(largest)) return largest;
  return number <= static_cast<double>(-largest - 1) ? -largest - 1
                                                     : static_cast<std::int64_t>(number);
}

std::int64_t signed_position(std::int64_t position) {
  if (position == INT32_MIN) unknown("a position of -2147483648");
  return position;
}

Value real_value(double number, Type type) {
  return Value::of_real(type == kFloat ? static_cast<float>(number) : number);
}

BigDecimal as_decimal(const Value& value, Type type) {
  if (type.is_floating()) return floating_digits(value.real(), kDouble);
  return type.is_decimal() ? BigDecimal(value.unscaled(), type.scale())
                           : BigDecimal(value.integer());
}

double as_double(const Value& value, Type type) {
  if (type.is_floating()) return value.real();
  return type.is_decimal() ? as_decimal(value, type).to_double()
                           : static_cast<double>(value.integer());
}

Int128 whole_part(const BigDecimal& number) {
  const auto whole = number.unscaled_as(Type::decimal(kMaxPrecision, 0), Rounding::Down);
  if (!whole) unknown("an integer of more than 38 digits");
  return *whole;
}

Value decimal_value(const BigDecimal& number, Type type, bool strict, const Dialect& dialect) {
  if (const auto digits = number.unscaled_as(type)) return Value::of_unscaled(*digits);
  if (strict) fail(error::kDecimalOverflow, {number.text(), type_name(type, dialect)});
  return {};
}

}  // namespace sqlexplain::eval
