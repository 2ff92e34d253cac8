// What the conditions around an expression rule out.

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "functions/builtins.hpp"
#include "rules/findings/support/value_facts.hpp"

namespace sqlexplain {
namespace {

/// Only the innermost guards are read, so that a CASE of thousands of branches stays linear.
constexpr std::size_t kGuardsRead = 16;

/// A comparison with a chosen operand on its left: the orderings for which it is true.
struct Ordering {
  bool less = false;
  bool same = false;
  bool greater = false;
  ExprRef bound = nullptr;
};

std::optional<Ordering> ordering_of(Guard guard, FunctionRef<bool(ExprRef)> is_subject) {
  if (!guard.condition->is<Call>()) return std::nullopt;
  const Fn id = guard.condition->get<Call>().function->id;
  Ordering order{id == Fn::Less || id == Fn::LessOrEqual,
                 id == Fn::Equal || id == Fn::LessOrEqual || id == Fn::GreaterOrEqual,
                 id == Fn::Greater || id == Fn::GreaterOrEqual};
  if (!order.less && !order.same && !order.greater) return std::nullopt;
  if (!guard.holds) order = {!order.less, !order.same, !order.greater};
  const Exprs sides = guard.condition->children;
  if (is_subject(sides[0])) return Ordering{order.less, order.same, order.greater, sides[1]};
  if (is_subject(sides[1])) return Ordering{order.greater, order.same, order.less, sides[0]};
  return std::nullopt;
}

bool any_part(Guard guard, FunctionRef<bool(Guard)> test) {
  const ExprRef condition = guard.condition;
  if (is_call(condition, Fn::Not)) return any_part({condition->children[0], !guard.holds}, test);
  if (is_call(condition, guard.holds ? Fn::And : Fn::Or)) {
    return any_of(condition->children, [&](ExprRef part) {
      return any_part({part, guard.holds}, test);
    });
  }
  return test(guard);
}

/// Whether a value other than zero stays so, as 0.4 does not when it becomes an integer.
bool keeps_nonzero(Type from, Type to) {
  return from.is_integral() || (from.is_numeric() && to.is_floating()) ||
         (from.is_decimal() && to.is_decimal() && to.scale() >= from.scale());
}

/// Whether `expr` cannot be zero unless `tested` is.
bool follows_from(ExprRef expr, ExprRef tested) {
  if (!same_operand(expr, tested)) return false;
  for (; expr != without_casts(expr); expr = expr->children.front()) {
    const Type from = expr->children.front()->type;
    const bool is_exact = keeps_nonzero(from, expr->type) || expr->type == kDouble;
    if (!is_exact && expr->type != tested->type) return false;
  }
  return true;
}

}  // namespace

bool ValueFacts::any_guard(FunctionRef<bool(Guard)> test) const {
  const std::size_t skipped = guards.size() - std::min(guards.size(), kGuardsRead);
  return any_of(List<Guard>(guards).drop(skipped),
                [&](Guard guard) { return any_part(guard, test); });
}

bool ValueFacts::rules_out_zero(Guard guard, ExprRef expr) {
  const auto order = ordering_of(guard, [&](ExprRef side) { return follows_from(expr, side); });
  if (!order || !order->bound->type.is_numeric()) return false;
  const std::optional<Value> bound = constant(order->bound);
  if (!bound || bound->is_null()) return false;
  const double number = numeric_value(*bound, order->bound->type);
  return !(number == 0 ? order->same : number > 0 ? order->less : order->greater);
}

/// Conditions and values in turn, with an optional last value.
bool ValueFacts::has_zero_branch(Exprs branches) {
  const std::size_t outer_guards = guards.size();
  bool found = false;
  for (; branches.size() > 1 && !found; branches = branches.drop(2)) {
    guards.push_back({branches[0], true});
    found = may_be_zero(branches[1]);
    guards.back().holds = false;
  }
  found = found || any_of(branches, [&](ExprRef last) { return may_be_zero(last); });
  guards.resize(outer_guards);
  return found;
}

bool ValueFacts::may_be_zero(ExprRef expr) {
  if (!may_be(expr, [&](const Value& value) { return numeric_value(value, expr->type) == 0; }) ||
      any_guard([&](Guard guard) { return rules_out_zero(guard, expr); })) {
    return false;
  }
  const auto is_positive = [&](ExprRef source) { return positive_counts_.contains(source); };
  const ExprVector origins = positive_counts_.empty() ? ExprVector() : sources(expr);
  if (!origins.empty() && all_of(origins, is_positive)) return false;
  const auto zero = [&](ExprRef choice) { return may_be_zero(choice); };
  if (const ExprRef inner = wrapped_value(expr)) return may_be_zero(inner);
  if (const auto* cast = expr->as<Cast>()) {
    return !keeps_nonzero(cast->child->type, cast->to) || may_be_zero(cast->child);
  }
  if (is_call(expr, Fn::If) || is_call(expr, Fn::CaseWhen)) return has_zero_branch(expr->children);
  if (const Origin* origin = origin_of(expr); origin != nullptr && origin->definition != nullptr) {
    const auto [entry, added] = zero_columns_.try_emplace(origin, true);
    if (!added) return entry->second;
    const ScopedValue unguarded(guards, {});
    return zero_columns_[origin] =
               may_be_zero(origin->definition) || any_of(origin->alternatives, zero);
  }
  // As in `greatest(n, 1)`.
  const auto bars_zero = [&](ExprRef operand) {
    const std::optional<Value> bound = constant(operand);
    const double number = bound && !bound->is_null() ? numeric_value(*bound, operand->type) : 0;
    return is_call(expr, Fn::Greatest) ? number > 0 : number < 0;
  };
  if ((is_call(expr, Fn::Greatest) || is_call(expr, Fn::Least)) &&
      any_of(expr->children, bars_zero))
    return false;
  const ExprVector choices = selected_arguments(expr);
  return choices.empty() || any_of(choices, zero);
}

bool ValueFacts::is_long_enough(ExprRef array, ExprRef index, bool inclusive) {
  const std::optional<Value> position = constant(index);
  if (position && position->is_null()) return true;
  if (!position || (position->integer() < 0 && !inclusive)) return false;
  const std::int64_t needed = std::abs(position->integer()) + (inclusive ? 0 : 1);
  const auto too_short = [&](std::size_t size) { return static_cast<std::int64_t>(size) < needed; };
  // PIVOT keeps its cells in an array, with a place for each.
  const auto holds_cells = [](ExprRef source) {
    const auto* call = source->is<AggregateCall>() ? source->children[0]->as<Call>() : nullptr;
    return call != nullptr && call->function->name == "pivotfirst";
  };
  if (any_of(sources(array), holds_cells)) return true;
  if (is_call(array, Fn::CreateArray)) return !too_short(array->children.size());
  if (array->is<Call>() && array->get<Call>().function->name == "split" && needed <= 1) return true;
  if (!may_be(array, [&](const Value& value) { return too_short(value.items().size()); })) {
    return true;
  }
  return any_guard([&](Guard guard) {
    const auto order = ordering_of(guard, [&](ExprRef side) {
      const ExprRef size = without_casts(side);
      return is_call(size, Fn::Size) && same_operand(size->children[0], array);
    });
    const std::optional<Value> bound =
        order && !order->less ? constant(order->bound) : std::nullopt;
    if (!bound || bound->is_null() || !order->bound->type.is_numeric()) return false;
    const double least =
        std::floor(numeric_value(*bound, order->bound->type)) + (order->same ? 0 : 1);
    return least >= static_cast<double>(needed);
  });
}

}  // namespace sqlexplain
