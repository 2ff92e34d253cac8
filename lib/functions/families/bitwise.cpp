// Bits, and integers in other bases.
#include <bit>
#include <charconv>

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "eval/numbers.hpp"
#include "eval/strings.hpp"
#include "functions/scalar_rows.hpp"
#include "types/scanner.hpp"

namespace sqlexplain::rows {
namespace {

void print_shift(Printer& printer, const Call& call) {
  printer.format(call.alias.value.empty() ? "{name}({*})" : kInfix, call);
}

std::uint64_t bits_of(Arguments& in) { return static_cast<std::uint64_t>(in.integer(0)); }

/// Java takes the distance modulo the width.
std::int64_t shift_distance(Arguments& in) { return in.integer(1) & (bit_width_of(in.result) - 1); }

Value shift_right_unsigned(Arguments& in) {
  const std::uint64_t bits =
      in.result == kInt ? static_cast<std::uint32_t>(bits_of(in)) : bits_of(in);
  return wrapped_value(bits >> shift_distance(in), in.result);
}

Value bit_get(Arguments& in) {
  if (in.integer(1) < 0 || in.integer(1) >= bit_width_of(in.type(0))) {
    fail(error::kBadArgument, {"the type has no bit at this position"});
  }
  return Value::of_integer(in.integer(0) >> in.integer(1) & 1);
}

Value convert_base(Arguments& in) {
  const auto is_base = [](std::int64_t base) { return base >= 2 && base <= 36; };
  std::string_view text =
      in.dialect.has(behavior::kConvTrims) ? without_spaces(in.text(0)) : in.text(0);
  const std::int64_t to_base = in.integer(2);
  if (!is_base(in.integer(1)) || !is_base(std::abs(to_base)) || text.empty()) return {};
  bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  std::uint64_t number = 0;
  const auto read =
      std::from_chars(text.begin(), text.end(), number, static_cast<int>(in.integer(1)));
  if (text.size() > 63) unknown("conv of more than 63 digits");
  if (read.ec == std::errc::result_out_of_range) {
    if (!in.dialect.has(behavior::kAnsiChecksRounding)) unknown("conv of more than 64 bits");
    if (in.dialect.ansi()) fail(error::kArithmeticOverflow, {"64 bits"});
    number = UINT64_MAX;
  }
  const bool top_bit = number > INT64_MAX;
  if (negative && to_base > 0) number = top_bit ? UINT64_MAX : -number;
  if (to_base < 0 && top_bit) {
    number = -number;
    negative = true;
  }
  return in.make_text(formatted("{}{}", negative && to_base < 0 ? "-" : "",
                                digits_in_base(number, static_cast<int>(std::abs(to_base)))));
}

Value bit_count(Arguments& in) { return Value::of_integer(std::popcount(bits_of(in))); }

Value shift_left(Arguments& in) {
  return wrapped_value(bits_of(in) << shift_distance(in), in.result);
}
Value shift_right(Arguments& in) { return Value::of_integer(in.integer(0) >> shift_distance(in)); }
Value binary_digits(Arguments& in) { return in.make_text(digits_in_base(bits_of(in), 2)); }

constexpr Function shift(std::string_view name, Fn id, std::string_view symbol,
                         Computation compute) {
  Function row =
      scalar(name, {one_of(Int, Long), Int}, type_of_argument<0>, compute, "12, 2").with(id);
  row.print = print_shift;
  return row.also(symbol, since(v4_0));
}

constexpr Function kBitwiseRows[] = {
    shift("shiftleft", Fn::ShiftLeft, "<<", shift_left),
    shift("shiftright", Fn::ShiftRight, ">>", shift_right),
    shift("shiftrightunsigned", Fn::ShiftRightUnsigned, ">>>", shift_right_unsigned),
    {.name = "bit_count",
     .releases = since(v3_0),
     .parameters = {one_of(Integral, Boolean)},
     .result = kInt,
     .traits = kStrictNullIntolerant,
     .compute = bit_count,
     .example = "5"},
    scalar("bit_get", {Integral, Int}, kByte, bit_get, "5, 2", since(v3_2)).also("getbit"),
    scalar("bin", {Long}, kString, binary_digits, "5").with(Trait::EntersBranches),
    scalar("conv", {String, Int, Int}, kString, convert_base, "'ff', 16, 10")
        .with(Nulls::Always)
        .with_plan(Spelling("").from(v3_4, "conv({*}, {ansi})")),
};

}  // namespace

Family bitwise_functions() { return family_of<kBitwiseRows>(); }

}  // namespace sqlexplain::rows
