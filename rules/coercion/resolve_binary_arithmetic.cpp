#include "engine/context.hpp"
#include "functions/builtins.hpp"
#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// A NULL added to a date, time or timestamp is an interval; in a subtraction it has their type.
constexpr Behavior kNullBesideDatetimeIsTyped{since(v4_1)};
/// Subtracting an interval is adding its negation, inside a call that still prints as `a - b`.
constexpr Behavior kSubtractionWrapsAddition{since(v3_1)};

bool is_day_time(Type type) { return type.is(TypeKind::DayTimeInterval); }
bool is_year_month(Type type) { return type.is(TypeKind::YearMonthInterval); }
bool is_whole_days(Type type) {
  return type == Type::interval(IntervalField::Day, IntervalField::Day);
}

/// `start + interval` or `start - interval`, or null if there is no such operation.
ExprRef shifted(ExprRef start, ExprRef interval, bool subtracts, Tree& tree) {
  const Type from = start->type;
  const Type by = interval->type;
  const auto signed_step = [&](ExprRef step) {
    return subtracts ? make_call(tree, Fn::Negative, {step}) : step;
  };
  const bool wraps = subtracts && tree.dialect.has(kSubtractionWrapsAddition);
  const auto shift = [&](auto addition, ExprRef origin) {
    const ExprRef sum = make_call(tree, addition, {origin, signed_step(interval)});
    return wraps ? tree.make(
                       Call{&builtin(Fn::DatetimeSub, tree.dialect), {sum}, {{start, interval}}})
                 : sum;
  };
  if (from.is(TypeKind::Time) && is_day_time(by)) return shift("timeaddinterval", start);
  if (from == kDate && is_whole_days(by)) {
    return make_call(tree, Fn::DateAdd,
                     {start, signed_step(make_call(tree, Fn::IntervalDays, {interval}))});
  }
  if (from == kDate && is_day_time(by))
    return shift(Fn::TimeAdd, tree.implicit_cast(start, kTimestamp));
  if (from == kDate && by == kCalendarInterval) return shift(Fn::DateAddInterval, start);
  if (from.is_datetime() && is_year_month(by))
    return shift(from == kDate ? Fn::DateAddYearMonth : Fn::TimestampAddYearMonth, start);
  if (by != kCalendarInterval && !is_day_time(by)) return nullptr;
  return tree.implicit_cast(subtracts && !wraps ? make_call(tree, Fn::TimeSub, {start, interval})
                                                : shift(Fn::TimeAdd, start),
                            from);
}

ExprRef resolve_sum(ExprRef left, ExprRef right, Tree& tree) {
  if (const ExprRef sum = shifted(left, right, false, tree)) return sum;
  if (const ExprRef sum = shifted(right, left, false, tree)) return sum;
  if (left->type == kDate && !right->type.is_string())
    return make_call(tree, Fn::DateAdd, {left, right});
  return right->type == kDate && !left->type.is_string()
             ? make_call(tree, Fn::DateAdd, {right, left})
             : nullptr;
}

ExprRef resolve_difference(ExprRef left, ExprRef right, Tree& tree) {
  if (const ExprRef difference = shifted(left, right, true, tree)) return difference;
  if (left->type.is_timestamp() || right->type.is_timestamp())
    return make_call(tree, Fn::SubtractTimestamps, {left, right});
  if (right->type == kDate) return make_call(tree, Fn::SubtractDates, {left, right});
  if (left->type.is(TypeKind::Time) && right->type.is(TypeKind::Time))
    return make_call(tree, "subtracttimes", {left, right});
  return left->type == kDate && !right->type.is_string()
             ? make_call(tree, Fn::DateSub, {left, right})
             : nullptr;
}

/// The type that a NULL takes beside this operand, or `Unknown`.
Type null_operand_type(ExprRef expr, Type other, const Dialect& dialect) {
  if (other.is_ansi_interval()) return other;
  const bool is_moment = other.is_datetime() || other.is(TypeKind::Time);
  if (!is_moment || !dialect.has(kNullBesideDatetimeIsTyped)) return {};
  return is_call(expr, Fn::Add) ? kDayTime : other;
}

ExprRef resolve_additive(ExprRef expr, ExprRef left, ExprRef right, Tree& tree) {
  if (left->type.is_interval() && left->type.kind() == right->type.kind()) return nullptr;
  for (std::size_t side = 0; side < 2; ++side) {
    if (!expr->children[side]->type.is_null()) continue;
    if (const Type type = null_operand_type(expr, expr->children[1 - side]->type, tree.dialect))
      return cast_child(expr, side, type, tree);
  }
  return is_call(expr, Fn::Add) ? resolve_sum(left, right, tree)
                                : resolve_difference(left, right, tree);
}

ExprRef resolve_scaling(ExprRef left, ExprRef right, bool divides, Tree& tree) {
  struct Scaling {
    TypeKind interval;
    Fn multiply;
    Fn divide;
  };
  constexpr Scaling kScalings[] = {
      {TypeKind::CalendarInterval, Fn::MultiplyInterval, Fn::DivideInterval},
      {TypeKind::YearMonthInterval, Fn::MultiplyYearMonth, Fn::DivideYearMonth},
      {TypeKind::DayTimeInterval, Fn::MultiplyDayTime, Fn::DivideDayTime}};
  for (const Scaling& scaling : kScalings) {
    if (left->type.is(scaling.interval))
      return make_call(tree, divides ? scaling.divide : scaling.multiply, {left, right});
    if (!divides && right->type.is(scaling.interval))
      return make_call(tree, scaling.multiply, {right, left});
  }
  return nullptr;
}

ExprRef resolve_operator(ExprRef expr, Tree& tree) {
  if (!expr->children_resolved || !has_trait(expr, Trait::Arithmetic, tree.dialect)) return expr;
  const ExprRef left = expr->children[0];
  const ExprRef right = expr->children[1];
  ExprRef result = nullptr;
  if (is_call(expr, Fn::Add) || is_call(expr, Fn::Subtract))
    result = resolve_additive(expr, left, right, tree);
  if (is_call(expr, Fn::Multiply) || is_call(expr, Fn::Divide))
    result = resolve_scaling(left, right, is_call(expr, Fn::Divide), tree);
  return result != nullptr ? result : expr;
}

PlanRef resolve_operators(PlanRef plan, RuleContext& context) {
  return transform_expressions_up(plan, Pattern::Unresolved, [&](ExprRef expr) {
    return resolve_operator(expr, context.tree);
  });
}

}  // namespace

const Rule kResolveBinaryArithmetic{
    .name = "ResolveBinaryArithmetic",
    .summary =
        "Picks the operation behind +, -, * and / when an operand is a date, a timestamp or an "
        "interval.",
    .example = "SELECT DATE '2024-01-31' + 1",
    .needs = Pattern::Unresolved,
    .rewrite = resolve_operators,
};

}  // namespace sqlexplain
