#pragma once

#include <optional>
#include <string>

#include "types/type.hpp"
#include "types/value.hpp"

namespace sqlexplain {

enum class Rounding : std::uint8_t { HalfUp, HalfEven, Down, Floor, Ceiling };

/// A decimal number of any size, which behaves and prints like Java's: digits × 10^-scale.
class BigDecimal {
 public:
  BigDecimal() = default;
  explicit BigDecimal(Int128 unscaled, int scale = 0);
  BigDecimal(bool negative, std::string_view digits, int scale);

  /// Reads `-1.5` or `.5e3`, with nothing around it.
  static std::optional<BigDecimal> parse(std::string_view text);

  bool is_zero() const { return digits_ == "0"; }
  bool is_negative() const { return negative_; }
  const std::string& digits() const { return digits_; }
  int precision() const { return static_cast<int>(digits_.size()); }
  int scale() const { return scale_; }
  /// Zero or less for a number below one.
  int whole_digits() const { return precision() - scale_; }

  /// With an exponent if the scale is negative or the number is tiny: `1E+2`, `1E-8`.
  std::string text() const;
  std::string plain_text() const;
  double to_double() const;

  /// The digits that a value of this decimal type holds, or nothing if it does not fit.
  std::optional<Int128> unscaled_as(Type decimal, Rounding rounding = Rounding::HalfUp) const;
  BigDecimal with_scale(int scale, Rounding rounding = Rounding::HalfUp) const;
  /// Keeps at most this many significant digits.
  BigDecimal with_precision(int precision, Rounding rounding = Rounding::HalfUp) const;
  BigDecimal without_trailing_zeros() const;

  BigDecimal operator-() const { return {!negative_, digits_, scale_}; }
  BigDecimal operator+(const BigDecimal& other) const;
  BigDecimal operator-(const BigDecimal& other) const { return *this + -other; }
  BigDecimal operator*(const BigDecimal& other) const;
  /// The quotient, cut off at `scale`. The divisor must not be zero.
  BigDecimal divided_by(const BigDecimal& divisor, int scale) const;

 private:
  bool negative_ = false;
  std::string digits_ = "0";
  int scale_ = 0;
};

}  // namespace sqlexplain
