// Apart from the rest of BigDecimal, since Boost's header is slow to compile.
#include <algorithm>

#include <boost/multiprecision/cpp_int.hpp>

#include "types/big_decimal.hpp"

namespace sqlexplain {
namespace {

using BigInteger = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                 boost::multiprecision::et_off>;

BigInteger unscaled(const BigDecimal& number) {
  const BigInteger magnitude(number.digits());
  return number.is_negative() ? -magnitude : magnitude;
}

BigDecimal scaled(const BigInteger& digits, int scale) {
  return {digits < 0, abs(digits).str(), scale};
}

}  // namespace

BigDecimal BigDecimal::operator+(const BigDecimal& other) const {
  const int scale = std::max(scale_, other.scale_);
  return scaled(unscaled(with_scale(scale)) + unscaled(other.with_scale(scale)), scale);
}

BigDecimal BigDecimal::operator*(const BigDecimal& other) const {
  return scaled(unscaled(*this) * unscaled(other), scale_ + other.scale_);
}

BigDecimal BigDecimal::divided_by(const BigDecimal& divisor, int scale) const {
  return scaled(unscaled(with_scale(scale + divisor.scale_, Rounding::Down)) / unscaled(divisor),
                scale);
}

}  // namespace sqlexplain
