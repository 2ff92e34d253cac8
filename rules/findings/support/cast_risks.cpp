#include "rules/findings/support/cast_risks.hpp"

#include "tree/function.hpp"

namespace sqlexplain {
namespace {

/// TRY_CAST is part of the grammar.
constexpr Behavior kHasTryCast{since(v3_2)};

/// The seconds of a timestamp in the year 9999.
constexpr double kLatestSecond = 2.6e11;

bool overflows(Type from, Type to, double magnitude) {
  if (from.is_floating() && to.is_timestamp()) return magnitude > kLatestSecond;
  if (!to.is_integral() && !to.is_decimal()) return false;
  if (from.is_timestamp()) return kLatestSecond > largest_value(to);
  return (from.is_numeric() || from == kBoolean) && magnitude > largest_value(to);
}

}  // namespace

bool any_converted_pair(Type from, Type to, FunctionRef<bool(Type, Type)> test) {
  if (!from.is_nested()) return test(from, to);
  for (std::size_t i = 0; i < from.fields().size(); ++i) {
    const Type target = i < to.fields().size() ? to.fields()[i].type : to;
    if (any_converted_pair(from.fields()[i].type, target, test)) return true;
  }
  return false;
}

bool cast_parses_text(Type from, Type to) {
  return any_converted_pair(from, to, [](Type source, Type target) {
    return source.is_string() && (target.is_numeric() || target.is_datetime() ||
                                  target == kBoolean || target.is_ansi_interval());
  });
}

bool cast_may_overflow(ExprRef cast, ValueFacts& facts) {
  const ExprRef operand = cast->children.front();
  const bool too_large = any_converted_pair(operand->type, cast->type, [&](Type from, Type to) {
    return overflows(from, to,
                     from == operand->type ? facts.magnitude(operand) : largest_value(from));
  });
  return too_large && facts.may_fail(cast);
}

ExprRef child_as_run(ExprRef expr, std::size_t index, Tree& tree) {
  constexpr std::string_view kCastingCalls[] = {"to_date", "to_timestamp", "to_timestamp_ltz",
                                                "to_timestamp_ntz"};
  const ExprRef child = expr->children[index];
  if (!expr->is<Call>() || expr->children.size() != 1 || child->type == expr->type ||
      !contains(kCastingCalls, expr->get<Call>().function->name)) {
    return child;
  }
  const ScopedValue at(tree.origin, expr->span);
  return tree.zoned_cast(child, expr->type);
}

bool selects_rows(PlanRef op, ExprRef expr) {
  const auto* change = op->as<ChangeRows>();
  return change != nullptr && (expr == change->condition || contains(change->guards, expr));
}

bool has_try_cast(const Dialect& dialect) { return dialect.has(kHasTryCast); }

}  // namespace sqlexplain
