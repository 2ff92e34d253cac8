#include <algorithm>
#include <cmath>

#include "dialect/behaviors.hpp"
#include "eval/numbers.hpp"
#include "functions/scalar_rows.hpp"
#include "types/decimal_type.hpp"
#include "types/floating_text.hpp"

namespace sqlexplain::rows {
namespace {

/// Rounding a decimal leaves room for a carry, and never gives a negative scale.
constexpr Behavior kRoundingMakesRoomForCarry{since(v3_3)};

bool is_constant_int(ExprRef expr) { return expr->foldable && expr->type == kInt; }

Type rounded_with_carry(Type number, std::int64_t scale) {
  const std::int64_t whole_digits = number.precision() - number.scale() + 1;
  const std::int64_t kept =
      std::max<std::int64_t>(0, std::min<std::int64_t>(scale, number.scale()));
  const std::int64_t precision = std::max(whole_digits + kept, 1 - scale);
  return Type::decimal(static_cast<int>(std::min<std::int64_t>(precision, kMaxPrecision)),
                       static_cast<int>(kept));
}

Type rounded_type(const CallSite& site) {
  const Type number = site.type(0);
  if (!number.is_decimal() || !is_constant_int(site.argument(1))) return number;
  const std::int64_t scale = constant_value(site, 1).integer();
  if (site.dialect.has(kRoundingMakesRoomForCarry)) {
    return rounded_with_carry(number, scale);
  }
  if (scale < INT16_MIN) raise(error::kUnsupported, site.tree.origin, {"a scale below -32768"});
  return Type::decimal(number.precision(),
                       static_cast<int>(std::min<std::int64_t>(scale, number.scale())));
}

Mismatch check_scale(const CallSite& site) {
  if (const Mismatch found = constant_argument<1>(site)) return found;
  const Type result = rounded_type(site);
  const bool refused =
      result.is_decimal() && result.scale() < 0 && !site.dialect.enabled(setting::kNegativeScale);
  return refused ? Mismatch{&mismatch::kNegativeRoundingScale, 1} : Mismatch{};
}

Type whole_number_type(const CallSite& site) {
  const Type number = site.type(0);
  if (!number.is_decimal()) return kLong;
  return number.scale() == 0 ? number : bounded_decimal(number.precision() - number.scale() + 1, 0);
}

template <Rounding Mode>
Value round_to_scale(Arguments& in) {
  const Type type = in.type(0);
  if (type.is_floating() && !std::isfinite(in.real(0))) return in[0];
  const std::int64_t scale = in.count() > 1 ? in.integer(1) : 0;
  if (std::abs(scale) > 10'000) unknown("rounding to such a scale");
  const BigDecimal rounded = as_decimal(in[0], type).with_scale(static_cast<int>(scale), Mode);
  const bool checks = in.dialect.has(behavior::kAnsiChecksRounding);
  if (type.is_floating()) return Value::of_real(*parse_floating(rounded.text(), type));
  if (type.is_decimal()) {
    const Value value = decimal_value(rounded, in.result, false, in.dialect);
    if (value.is_null()) unknown("a rounded decimal that outgrows its type");
    return value;
  }
  const Int128 whole = whole_part(rounded);
  return checks && in.dialect.ansi() ? exact_value(whole, type, in.dialect)
                                     : wrapped_value(whole, type);
}

template <Rounding Mode>
Value round_to_whole(Arguments& in) {
  if (in.type(0) != kDouble) return round_to_scale<Mode>(in);
  return Value::of_integer(
      saturated(Mode == Rounding::Floor ? std::floor(in.real(0)) : std::ceil(in.real(0)), kLong));
}

constexpr Function to_scale(std::string_view name, Parameter number, Computation compute) {
  return {.name = name,
          .parameters = {number, defaulted(Int, int_default<0>)},
          .result = rounded_type,
          .nulls = Nulls::Always,
          .traits = Trait::EntersBranches,
          .check = check_scale,
          .compute = compute,
          .example = "12.345, 2"};
}

constexpr Function kCeilToScale = to_scale("ceil", Decimal, round_to_whole<Rounding::Ceiling>);
constexpr Function kFloorToScale = to_scale("floor", Decimal, round_to_whole<Rounding::Floor>);

template <const Function& ToScale>
ExprRef build_with_optional_scale(const Invocation& call) {
  if (call.arguments.size() == 1) return make_call(call.tree, call.function, call.arguments);
  const ExprRef scale = call.arguments[1];
  if (!is_constant_int(scale) || required_value(scale, call.tree).is_null()) {
    raise(error::kArgumentNotConstant, call.tree.origin, {call.name, "scale", "int"});
  }
  return make_call(call.tree, ToScale, call.arguments);
}

constexpr Function to_whole(std::string_view name, std::string_view label, Computation compute) {
  Function row = scalar(name, {one_of(Double, Decimal, Long)}, whole_number_type, compute, "12.345",
                        before(v3_3));
  row.label = label;
  return row.with(Nulls::Always).with(Trait::EntersBranches);
}

template <const Function& ToScale>
constexpr Function with_optional_scale(Function row) {
  row.releases = since(v3_3);
  row.parameters.push_back(optional(Int));
  row.build = build_with_optional_scale<ToScale>;
  return row;
}

constexpr Function kCeil =
    to_whole("ceil", "CEIL", round_to_whole<Rounding::Ceiling>).also("ceiling");
constexpr Function kFloor = to_whole("floor", "FLOOR", round_to_whole<Rounding::Floor>);

constexpr Function kRoundingRows[] = {
    to_scale("round", Numeric, round_to_scale<Rounding::HalfUp>),
    to_scale("bround", Numeric, round_to_scale<Rounding::HalfEven>),
    kCeil,
    kFloor,
    with_optional_scale<kCeilToScale>(kCeil),
    with_optional_scale<kFloorToScale>(kFloor),
};

}  // namespace

Family rounding_functions() { return family_of<kRoundingRows>(); }

}  // namespace sqlexplain::rows
