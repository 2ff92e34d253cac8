#include "eval/java_math.hpp"

#include <bit>
#include <cmath>
#include <numbers>

#include "eval/evaluator.hpp"

namespace sqlexplain::eval {
namespace {

/// ln 2 in two parts, so that a multiple of the first is exact.
constexpr double kLn2High = 6.93147180369123816490e-01;
constexpr double kLn2Low = 1.90821492927058770002e-10;

/// c0 + x (c1 + x (c2 + …)).
double polynomial(double x, List<double> coefficients) {
  if (coefficients.size() == 1) return coefficients[0];
  return coefficients[0] + x * polynomial(x, coefficients.drop(1));
}

/// The algorithms choose their branches by the upper 32 bits.
std::int32_t high_word(double x) {
  return static_cast<std::int32_t>(std::bit_cast<std::int64_t>(x) >> 32);
}

}  // namespace

double strict_exp(double x) {
  if (!(std::abs(x) < 700)) return only_candidate(std::exp(static_cast<long double>(x)), 0.9);
  const std::int32_t size = high_word(std::abs(x));
  if (size < 0x3e300000) return 1 + x;
  const double nearest = size < 0x3ff0a2b2
                             ? std::copysign(1, x)
                             : std::trunc(std::numbers::log2e * x + std::copysign(0.5, x));
  const double twos = size > 0x3fd62e42 ? nearest : 0;
  const double high = x - twos * kLn2High;
  const double low = twos * kLn2Low;
  const double rest = high - low;
  const double square = rest * rest;
  const double series =
      rest - square * polynomial(square, {1.66666666666666019037e-01, -2.77777777770155933842e-03,
                                          6.61375632143793436117e-05, -1.65339022054652515390e-06,
                                          4.13813679705723846039e-08});
  return std::ldexp(1 - ((low - rest * series / (2 - series)) - high), static_cast<int>(twos));
}

double strict_log(double x) {
  if (!std::isfinite(x) || x <= 0) return std::log(x);
  const double mantissa = std::ldexp(x, -std::ilogb(x));
  const std::int32_t bits = high_word(mantissa) & 0xfffff;
  const bool halved = bits + 0x95f64 >= 0x100000;
  const double twos = std::ilogb(x) + (halved ? 1 : 0);
  const double f = (halved ? mantissa / 2 : mantissa) - 1;
  const double high = twos * kLn2High;
  const double low = twos * kLn2Low;
  if (((bits + 2) & 0xfffff) < 3)
    return high - ((f * f * (0.5 - 0.33333333333333333 * f) - low) - f);
  const double s = f / (2 + f);
  const double square = s * s;
  const double fourth = square * square;
  const double series =
      square * polynomial(fourth, {6.666666666666735130e-01, 2.857142874366239149e-01,
                                   1.818357216161805012e-01, 1.479819860511658591e-01}) +
      fourth * polynomial(fourth, {3.999999999940941908e-01, 2.222219843214978396e-01,
                                   1.531383769920937332e-01});
  if (bits < 0x6147a || bits > 0x6b851) return high - ((s * (f - series) - low) - f);
  const double half_square = 0.5 * f * f;
  return high - ((half_square - (s * (half_square + series) + low)) - f);
}

void unknown_last_digit() { unknown("the last digit of this function"); }

double only_candidate(long double exact, double error) {
  const auto nearest = static_cast<double>(exact);
  if (!std::isfinite(nearest) || nearest == exact) return nearest;
  const double other = std::nextafter(nearest, exact > nearest ? INFINITY : -INFINITY);
  if (std::abs(other - exact) <= error * std::abs(other - nearest)) unknown_last_digit();
  return nearest;
}

}  // namespace sqlexplain::eval
