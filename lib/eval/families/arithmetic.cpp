#include "eval/arithmetic.hpp"

#include "eval/families.hpp"
#include "eval/numbers.hpp"
#include "tree/function.hpp"

namespace sqlexplain::eval {
namespace {

constexpr std::string_view kOperatorNames[] = {"+", "-", "*", "/", "div", "%", "pmod"};

template <Operator Op>
constexpr Computation kOperation{kOperatorNames[static_cast<int>(Op)], [](Arguments& in) {
                                   return apply(Op, in, in.result, in.dialect.ansi());
                                 }};

/// The arithmetic inside is exact, so its value may not fit its own type.
Value check_overflow(Arguments& in) {
  const ExprRef child = in.call.arguments[0];
  for (std::size_t i = 0; child->is<Call>() && i < std::size(kOperatorNames); ++i) {
    if (child->get<Call>().function->name != kOperatorNames[i]) continue;
    Arguments operands(in.evaluator, child);
    return apply(static_cast<Operator>(i), operands, in.result, in.dialect.ansi());
  }
  return in.is_null(0) ? Value()
                       : decimal_value(as_decimal(in[0], in.type(0)), in.result, in.dialect.ansi(),
                                       in.dialect);
}

Value unchanged(Arguments& in) { return in[0]; }

constexpr Computation kComputations[] = {
    kOperation<Operator::Add>,
    kOperation<Operator::Subtract>,
    kOperation<Operator::Multiply>,
    kOperation<Operator::Divide>,
    kOperation<Operator::IntegralDivide>,
    kOperation<Operator::Remainder>,
    kOperation<Operator::Pmod>,
    {"&", [](Arguments& in) { return Value::of_integer(in.integer(0) & in.integer(1)); }},
    {"|", [](Arguments& in) { return Value::of_integer(in.integer(0) | in.integer(1)); }},
    {"^", [](Arguments& in) { return Value::of_integer(in.integer(0) ^ in.integer(1)); }},
    {"~", [](Arguments& in) { return Value::of_integer(~in.integer(0)); }},
    {"negative", [](Arguments& in) { return negated(in[0], in.result, in.dialect); }},
    {"positive", unchanged},
    {"promote_precision", unchanged},
    {"CheckOverflow", check_overflow, OnNull::Ask},
};

}  // namespace

List<Computation> arithmetic_computations() { return kComputations; }

}  // namespace sqlexplain::eval
