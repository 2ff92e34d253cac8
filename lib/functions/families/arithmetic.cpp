// The arithmetic operators, and their try_ forms.
#include <optional>

#include "dialect/behaviors.hpp"
#include "eval/arithmetic.hpp"
#include "eval/numbers.hpp"
#include "functions/scalar_rows.hpp"
#include "types/decimal_type.hpp"

namespace sqlexplain::rows {
namespace {

/// A call of `negative` keeps that name in SQL text.
constexpr Behavior kNegativeShowsItsName{since(v3_0)};
/// `try_add` and its kin forgive a failure in their operands too.
constexpr Behavior kTryForgivesOperands{before(v3_4)};

constexpr Trait kArithmetic = Trait::BinaryOperator | Trait::Arithmetic | Trait::NullIntolerant;
constexpr Parameter kAddend = one_of(Numeric, DayTime, YearMonth, CalendarInterval);

template <DecimalOperation Operation>
Type arithmetic_result(const CallSite& site) {
  const Type left = site.type(0);
  const Type right = site.type(1);
  const bool types_itself = left.is_decimal() && right.is_decimal() &&
                            site.dialect.has(behavior::kDecimalArithmeticTypesItself);
  return types_itself ? decimal_result(Operation, left, right, site.dialect) : left;
}

/// A decimal that overflows is NULL, on the releases where no CheckOverflow says so.
bool may_overflow_to_null(const CallSite& site) {
  if (any_of(site.call.arguments, is_nullable)) return true;
  return site.type(0).is_decimal() && site.dialect.has(behavior::kDecimalArithmeticTypesItself) &&
         !site.dialect.ansi();
}

template <Operator Op>
Value operation(Arguments& in) {
  return apply(Op, in, in.result, in.dialect.ansi());
}

std::optional<Operator> operator_of(ExprRef expr) {
  switch (expr->is<Call>() ? expr->get<Call>().function->id : Fn::None) {
    case Fn::Add: return Operator::Add;
    case Fn::Subtract: return Operator::Subtract;
    case Fn::Multiply: return Operator::Multiply;
    case Fn::Divide: return Operator::Divide;
    case Fn::IntegralDivide: return Operator::IntegralDivide;
    case Fn::Remainder: return Operator::Remainder;
    case Fn::Pmod: return Operator::Pmod;
    default: return std::nullopt;
  }
}

/// The arithmetic inside is exact, so its value may not fit its own type.
Value check_overflow(Arguments& in) {
  if (const auto op = operator_of(in.call.arguments[0])) {
    Arguments operands(in.evaluator, in.call.arguments[0]);
    return apply(*op, operands, in.result, in.dialect.ansi());
  }
  return in.is_null(0) ? Value()
                       : decimal_value(as_decimal(in[0], in.type(0)), in.result, in.dialect.ansi(),
                                       in.dialect);
}

/// Arithmetic directly inside is strict in every mode.
Value forgiving_failure(Arguments& in) {
  const ExprRef child = in.call.arguments[0];
  const auto op = operator_of(child);
  bool operands_known = false;
  try {
    if (!op) return in[0];
    Arguments operands(in.evaluator, child);
    operands.all();
    operands_known = true;
    return apply(*op, operands, in.result, true);
  } catch (const SqlError& error) {
    if (!is_failure(error)) throw;
    if (op && !operands_known && !in.dialect.has(kTryForgivesOperands))
      unknown("a failing operand of a try function");
    return {};
  }
}

Value bits_of_both(Arguments& in) { return Value::of_integer(in.integer(0) & in.integer(1)); }
Value bits_of_either(Arguments& in) { return Value::of_integer(in.integer(0) | in.integer(1)); }
Value differing_bits(Arguments& in) { return Value::of_integer(in.integer(0) ^ in.integer(1)); }
Value inverted_bits(Arguments& in) { return Value::of_integer(~in.integer(0)); }
Value negation(Arguments& in) { return negated(in[0], in.result, in.dialect); }

constexpr Function infix(std::string_view name, Fn id, Parameter operand, ResultType result,
                         Computation compute, Trait more = Trait::None) {
  return {.name = name,
          .id = id,
          .parameters = {operand, operand},
          .result = result,
          .traits = kArithmetic | more,
          .plan = kInfix,
          .sql = kInfix,
          .nullable = may_overflow_to_null,
          .compute = compute,
          .example = "7, 2"};
}

/// Division by zero gives NULL.
constexpr Function division(Function row, ReleaseSet releases = kEveryRelease) {
  row.releases = releases;
  row.nulls = Nulls::Always;
  row.nullable = nullptr;
  return row;
}

constexpr Function with_mod_synonym(Function row) {
  row.synonyms = {{"mod", kEveryRelease, since(v3_0)}};
  row.print = [](Printer& printer, const Call& call) {
    printer.format(call.alias.value.empty() ? kInfix : "mod({*})", call);
  };
  return row;
}

void print_negation(Printer& printer, const Call& call) {
  if (printer.is_plan()) return printer.format("-{0}", call);
  printer.format(call.alias.value.empty() ? "(- {0})" : "negative({0})", call);
}

ExprRef build_negative(const Invocation& call) {
  const ExprRef negation = make_call(call.tree, call.function, call.arguments);
  const bool shows_name = call.tree.dialect.has(kNegativeShowsItsName);
  return shows_name ? call.tree.with(negation, &Call::alias, {"negative"}) : negation;
}

template <Fn Id>
ExprRef attempt(Tree& tree, Exprs operands) {
  return null_on_failure(tree, make_call(tree, Id, operands));
}

template <Fn Id>
constexpr Function tried(std::string_view name, Release first) {
  return {.name = name,
          .releases = since(first),
          .parameters = {Any, Any},
          .replacement = attempt<Id>,
          .example = "7, 2"};
}

constexpr Function kArithmeticRows[] = {
    infix("+", Fn::Add, kAddend, arithmetic_result<DecimalOperation::Add>, operation<Operator::Add>,
          Trait::Commutative),
    infix("-", Fn::Subtract, kAddend, arithmetic_result<DecimalOperation::Add>,
          operation<Operator::Subtract>),
    infix("*", Fn::Multiply, Numeric, arithmetic_result<DecimalOperation::Multiply>,
          operation<Operator::Multiply>, Trait::Commutative),
    division(infix("/", Fn::Divide, one_of(Double, Decimal),
                   arithmetic_result<DecimalOperation::Divide>, operation<Operator::Divide>)),
    division(infix("div", Fn::IntegralDivide, one_of(Long, Decimal), kLong,
                   operation<Operator::IntegralDivide>),
             between(v3_0, v3_3)),
    division(infix("div", Fn::IntegralDivide, one_of(Long, Decimal, YearMonth, DayTime), kLong,
                   operation<Operator::IntegralDivide>),
             since(v3_3)),
    with_mod_synonym(
        division(infix("%", Fn::Remainder, Numeric, arithmetic_result<DecimalOperation::Remainder>,
                       operation<Operator::Remainder>))),
    {.name = "pmod",
     .id = Fn::Pmod,
     .parameters = {Numeric, Numeric},
     .result = arithmetic_result<DecimalOperation::Remainder>,
     .nulls = Nulls::Always,
     .traits = kArithmetic,
     .compute = operation<Operator::Pmod>,
     .example = "-7, 3"},
    infix("&", Fn::BitAnd, Integral, type_of_argument<0>, bits_of_both, Trait::Commutative),
    infix("|", Fn::BitOr, Integral, type_of_argument<0>, bits_of_either, Trait::Commutative),
    infix("^", Fn::BitXor, Integral, type_of_argument<0>, differing_bits, Trait::Commutative),
    {.name = "~",
     .id = Fn::BitNot,
     .parameters = {Integral},
     .result = type_of_argument<0>,
     .traits = kStrictNullIntolerant,
     .plan = "~{0}",
     .sql = "~{0}",
     .compute = inverted_bits,
     .example = "5"},
    {.name = "negative",
     .id = Fn::Negative,
     .parameters = {kAddend},
     .result = type_of_argument<0>,
     .traits = ByRelease<Trait>(Trait::Negation | Trait::NullIntolerant | Trait::StrictInputs)
                   .from(v3_3, Trait::Negation | Trait::NullIntolerant),
     .build = build_negative,
     .print = print_negation,
     .compute = negation,
     .example = "5"},
    {.name = "positive",
     .id = Fn::Positive,
     .parameters = {kAddend},
     .result = type_of_argument<0>,
     .traits = ByRelease<Trait>(Trait::NullIntolerant | Trait::StrictInputs)
                   .from(v3_3, Trait::NullIntolerant),
     .sql = "(+ {0})",
     .compute = unchanged,
     .example = "5"},
    {.name = "CheckOverflow",
     .id = Fn::CheckOverflow,
     .parameters = {Any},
     .result = carried_type,
     .nulls = Nulls::Always,
     .traits = Trait::Internal,
     .plan = Spelling("{name}({0}, {type})")
                 .from(v3_0, "{name}({0}, {type}, {!ansi})")
                 .from(v3_3, "{name}({0}, {type})"),
     .sql = "{0}",
     .compute = {check_overflow, OnNull::Ask}},
    {.name = "promote_precision",
     .id = Fn::PromotePrecision,
     .parameters = {Any},
     .result = type_of_argument<0>,
     .traits = Trait::Internal,
     .sql = "{0}",
     .compute = unchanged},

    {.name = "tryeval",
     .releases = since(v3_2),
     .parameters = {Any},
     .result = type_of_argument<0>,
     .nulls = Nulls::Always,
     .traits = Trait::Internal | Trait::NullIntolerant,
     .compute = {forgiving_failure, OnNull::Ask}},
    tried<Fn::Add>("try_add", v3_2),
    tried<Fn::Subtract>("try_subtract", v3_3),
    tried<Fn::Multiply>("try_multiply", v3_3),
    tried<Fn::Divide>("try_divide", v3_2),
    tried<Fn::Remainder>("try_mod", v4_0),
};

}  // namespace

Family arithmetic_functions() { return family_of<kArithmeticRows>(); }

}  // namespace sqlexplain::rows
