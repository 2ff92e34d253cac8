#include "functions/builtins.hpp"
#include "parser/builder.hpp"

namespace sqlexplain {
namespace {

/// DIV is an operator, instead of a division cast to bigint.
constexpr Behavior kDivIsAnOperator{since(v3_0)};
/// `+x` is a node of its own.
constexpr Behavior kUnaryPlusStays{since(v3_0)};

struct Operator {
  Spelled symbol;
  Fn id;
  /// A higher one binds tighter.
  int precedence;
  bool negated = false;
};

constexpr int kShiftPrecedence = 5;

constexpr Operator kOperators[] = {
    {"=", Fn::Equal, 1},           {"==", Fn::Equal, 1},          {"<=>", Fn::NullSafeEqual, 1},
    {"<>", Fn::Equal, 1, true},    {"!=", Fn::Equal, 1, true},    {"<", Fn::Less, 1},
    {"<=", Fn::LessOrEqual, 1},    {"!>", Fn::LessOrEqual, 1},    {">", Fn::Greater, 1},
    {">=", Fn::GreaterOrEqual, 1}, {"!<", Fn::GreaterOrEqual, 1}, {"|", Fn::BitOr, 2},
    {"^", Fn::BitXor, 3},          {"&", Fn::BitAnd, 4},          {"+", Fn::Add, 6},
    {"-", Fn::Subtract, 6},        {"||", Fn::Concat, 6},         {"*", Fn::Multiply, 7},
    {"/", Fn::Divide, 7},          {"%", Fn::Remainder, 7},       {"DIV", Fn::IntegralDivide, 7},
};

Operator operator_of(Syntax syntax) {
  if (syntax.token_count() == 3) return {">", Fn::ShiftRightUnsigned, kShiftPrecedence};
  if (syntax.token_count() == 2)
    return {">", syntax.token().is("<") ? Fn::ShiftLeft : Fn::ShiftRight, kShiftPrecedence};
  const Operator* found = kOperators;
  while (!syntax.token().is(found->symbol)) ++found;
  return *found;
}

ExprRef apply(Syntax symbol, ExprRef left, ExprRef right, Tree& tree) {
  const Operator op = operator_of(symbol);
  if (op.id == Fn::IntegralDivide && !tree.dialect.has(kDivIsAnOperator)) {
    return tree.cast(make_call(tree, Fn::Divide, {left, right}), kLong);
  }
  const ExprRef call = make_call(tree, op.id, {left, right});
  if (op.precedence == kShiftPrecedence) return tree.with(call, &Call::alias, {symbol.text()});
  return op.negated ? make_call(tree, Fn::Not, {call}) : call;
}

/// Builds from the operand at `next` up to the first operator that binds no tighter than `floor`.
ExprRef climb(Syntax chain, std::size_t& next, int floor, Tree& tree) {
  Span span = chain[next].span();
  ExprRef left = build_expression(chain[next++], tree);
  while (next < chain.size() && operator_of(chain[next]).precedence > floor) {
    const Syntax symbol = chain[next++];
    const ExprRef right = climb(chain, next, operator_of(symbol).precedence, tree);
    span.end = chain[next - 1].span().end;
    const ScopedValue at(tree.origin, span);
    left = apply(symbol, left, right, tree);
  }
  return left;
}

/// Spark balances a chain of AND or OR, so that a long one stays shallow.
ExprRef balanced(Exprs operands, Fn id, Tree& tree) {
  if (operands.size() == 1) return operands[0];
  const std::size_t half = (operands.size() + 1) / 2;
  return make_call(
      tree, id, {balanced(operands.take(half), id, tree), balanced(operands.drop(half), id, tree)});
}

}  // namespace

ExprRef build_operators(Syntax chain, Tree& tree) {
  std::size_t next = 0;
  return climb(chain, next, 0, tree);
}

ExprRef build_prefix(Syntax prefix, Tree& tree) {
  const ExprRef operand = build_expression(prefix[0], tree);
  if (!prefix.token().is("+"))
    return make_call(tree, prefix.token().is("-") ? Fn::Negative : Fn::BitNot, {operand});
  return tree.dialect.has(kUnaryPlusStays) ? make_call(tree, Fn::Positive, {operand}) : operand;
}

ExprRef build_connective(Syntax chain, Tree& tree) {
  return balanced(build_expressions(chain, tree), chain.is(Tag::And) ? Fn::And : Fn::Or, tree);
}

}  // namespace sqlexplain
