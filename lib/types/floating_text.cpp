#include "types/floating_text.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include <boost/multiprecision/cpp_int.hpp>

#include "base/text.hpp"
#include "types/scanner.hpp"

namespace sqlexplain {
namespace {

using BigInteger = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                 boost::multiprecision::et_off>;

/// A positive number as `odd` × 2^`shift`.
struct Binary {
  Binary(double number, Type type) {
    const bool single = type == kFloat;
    top = std::ilogb(number);
    significant_bits = (single ? 24 : 53) - std::max(0, (single ? -126 : -1022) - top);
    const auto mantissa = static_cast<std::uint64_t>(std::ldexp(number, 52 - top));
    odd = mantissa >> std::countr_zero(mantissa);
    shift = top - 52 + std::countr_zero(mantissa);
  }

  std::uint64_t odd;
  int shift;
  /// The exponent of the highest bit.
  int top;
  int significant_bits;
};

BigInteger power_product(int fives, int twos) {
  return pow(BigInteger(5), static_cast<unsigned>(fives)) << twos;
}

int bits_of_power_of_five(int exponent) {
  return exponent == 0 ? 0 : static_cast<int>(exponent * std::log2(5.0)) + 1;
}

/// A whole number that fits a long prints all digits but those below a quarter of its last bit.
BigDecimal whole_number_digits(const Binary& binary) {
  const int slack_bits = binary.top - binary.significant_bits - 1;
  const int dropped = slack_bits > 1 ? static_cast<int>(slack_bits * std::log10(2.0)) : 0;
  return BigDecimal(static_cast<Int128>(binary.odd) << binary.shift).with_scale(-dropped);
}

/// The state of long division: the number is `rest / unit`, give or take `margin / unit`.
struct DigitSource {
  /// Gives the next digit, and notes whether stopping there, or one above, reads back.
  char next() {
    const auto digit = static_cast<char>('0' + static_cast<int>(rest / unit));
    rest = rest % unit * 10;
    margin *= 10;
    may_stay = rest < margin;
    may_rise = word_bits == 0 ? rest + margin >= unit * 10 : rest + margin > unit * 10;
    // Java's machine words overflow near the last digit.
    if (word_bits != 0 && (margin >> (word_bits - 1)) != 0) {
      if (bit_test(margin, static_cast<unsigned>(word_bits - 1))) may_stay = may_rise = true;
    } else if (word_bits != 0 && ((rest + margin) >> (word_bits - 1)) != 0) {
      may_rise = false;
    }
    return digit;
  }

  bool rounds_up(char last_digit) const {
    if (!may_rise || !may_stay) return may_rise;
    return rest * 2 == unit * 10 ? (last_digit - '0') % 2 == 1 : rest * 2 > unit * 10;
  }

  BigInteger rest;
  BigInteger unit;
  BigInteger margin;
  /// 32 or 64 where Java works in machine words, else 0.
  int word_bits = 0;
  bool may_stay = false;
  bool may_rise = false;
};

DigitSource digit_source(const Binary& binary, int exponent) {
  const int rest_fives = std::max(0, -exponent);
  const int unit_fives = std::max(0, exponent);
  // The margin is half a last bit on both sides, or a quarter at a power of two.
  int margin_twos = binary.top - binary.significant_bits - (binary.odd == 1 ? 1 : 0) - exponent;
  const int common = std::min(margin_twos, 0);
  const int rest_twos = binary.shift - exponent - common;
  margin_twos -= common;
  const int bits = std::max(
      static_cast<int>(std::bit_width(binary.odd)) + rest_twos + bits_of_power_of_five(rest_fives),
      1 - common + bits_of_power_of_five(unit_fives + 1));
  return {.rest = power_product(rest_fives, rest_twos) * binary.odd,
          .unit = power_product(unit_fives, -common),
          .margin = power_product(rest_fives, margin_twos),
          .word_bits = bits < 32 ? 32 : (bits < 64 ? 64 : 0)};
}

BigDecimal generated_digits(double number, const Binary& binary) {
  // A tangent to the logarithm: never too low, and at most one too high.
  int exponent = static_cast<int>(std::floor((std::ldexp(number, -binary.top) - 1.5) * 0.289529654 +
                                             0.176091259 + binary.top * 0.301029995663981));
  DigitSource source = digit_source(binary, exponent);
  std::string digits(1, source.next());
  if (digits == "0" && !source.may_rise) {
    digits.clear();
    --exponent;
  }
  const bool needs_second_digit = exponent < -3 || exponent >= 8;
  if (needs_second_digit) digits += source.next();
  while (!source.may_stay && !source.may_rise) digits += source.next();
  const int scale = static_cast<int>(digits.size()) - 1 - exponent;
  return BigDecimal(digits_value(digits) + (source.rounds_up(digits.back()) ? 1 : 0), scale);
}

bool prints_without_exponent(double magnitude) { return magnitude >= 1e-3 && magnitude < 1e7; }

/// Everyday numbers, for which Java does find the fewest digits.
std::optional<BigDecimal> short_digits(double magnitude, Type type) {
  if (!prints_without_exponent(magnitude)) return std::nullopt;
  char buffer[32];
  const auto written = type == kFloat
                           ? std::to_chars(buffer, std::end(buffer), static_cast<float>(magnitude))
                           : std::to_chars(buffer, std::end(buffer), magnitude);
  const auto digits = BigDecimal::parse(std::string_view(buffer, written.ptr));
  return digits->precision() <= (type == kFloat ? 5 : 14) ? digits : std::nullopt;
}

BigDecimal positive_digits(double magnitude, Type type) {
  if (const auto digits = short_digits(magnitude, type)) return *digits;
  const Binary binary(magnitude, type);
  return binary.shift >= 0 && binary.top < 63 ? whole_number_digits(binary)
                                              : generated_digits(magnitude, binary);
}

bool is_hex_digit(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
}

/// Skips digits with an optional point and exponent. A hexadecimal number must have the exponent.
bool skip_number(Scanner& scanner) {
  const bool hex = scanner.skip("0x");
  const auto digit = hex ? is_hex_digit : is_digit;
  std::size_t count = scanner.take_while(digit).size();
  if (scanner.skip('.')) count += scanner.take_while(digit).size();
  if (count == 0) return false;
  if (!scanner.skip(hex ? "p" : "e")) return !hex;
  scanner.minus();
  return !scanner.digits().empty();
}

}  // namespace

BigDecimal floating_digits(double number, Type type) {
  if (number == 0) return {};
  const BigDecimal digits = positive_digits(std::abs(number), type).without_trailing_zeros();
  return number < 0 ? -digits : digits;
}

std::string floating_text(double number, Type type) {
  if (std::isnan(number)) return "NaN";
  const std::string_view sign = std::signbit(number) ? "-" : "";
  if (std::isinf(number)) return formatted("{}Infinity", sign);
  const BigDecimal magnitude = floating_digits(std::abs(number), type);
  const int exponent = magnitude.whole_digits() - 1;
  if (exponent >= -3 && exponent < 7) {
    return formatted("{}{}{}", sign, magnitude.plain_text(), magnitude.scale() > 0 ? "" : ".0");
  }
  const std::string_view digits = magnitude.digits();
  return formatted("{}{}.{}E{}", sign, digits.substr(0, 1),
                   digits.size() > 1 ? digits.substr(1) : "0", exponent);
}

std::optional<double> parse_floating(std::string_view text, Type type) {
  const std::string number(trim(text));
  Scanner scanner(number);
  scanner.minus();
  if (scanner.rest() != "NaN" && scanner.rest() != "Infinity") {
    if (!skip_number(scanner)) return std::nullopt;
    if (!scanner.skip("d")) scanner.skip("f");
    if (!scanner.done()) return std::nullopt;
  }
  return type == kFloat ? std::strtof(number.c_str(), nullptr)
                        : std::strtod(number.c_str(), nullptr);
}

}  // namespace sqlexplain
