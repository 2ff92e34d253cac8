#include "rules/hazards/value_facts.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.hpp"
#include "eval/evaluate.hpp"
#include "functions/builtins.hpp"
#include "functions/case_when.hpp"

namespace sqlexplain {
namespace {

constexpr double kUnbounded = std::numeric_limits<double>::infinity();
/// The number of rows in one group that the bounds on sums and counts allow for.
constexpr double kMostRows = 4e9;
/// Only the innermost guards are read, so that a CASE of thousands of branches stays linear.
constexpr std::size_t kGuardsRead = 16;

struct ResultBound {
  std::string_view function;
  double bound;
};

constexpr ResultBound kResultBounds[] = {{"year", 1e4},
                                         {"quarter", 4},
                                         {"month", 12},
                                         {"weekofyear", 53},
                                         {"dayofmonth", 31},
                                         {"day", 31},
                                         {"dayofweek", 7},
                                         {"weekday", 6},
                                         {"dayofyear", 366},
                                         {"hour", 23},
                                         {"minute", 59},
                                         {"second", 59},
                                         {"datediff", 4e6},
                                         {"length", 1e8},
                                         {"size", 1e8},
                                         {"instr", 1e8},
                                         {"locate", 1e8},
                                         {"grouping", 1},
                                         {"count", kMostRows},
                                         {"row_number", 1e9},
                                         {"rank", 1e9},
                                         {"dense_rank", 1e9},
                                         {"rand", 1},
                                         {"unix_timestamp", 3e11},
                                         {"to_unix_timestamp", 3e11}};

/// Functions whose text neither starts nor ends with white space.
constexpr std::string_view kUnpaddedText[] = {"trim", "date_format", "from_unixtime", "hex",
                                              "conv", "bin",         "format_number"};

/// The expression that gives a wrapper its value, or null.
ExprRef wrapped_value(ExprRef expr) {
  if (expr->is<Alias>() || expr->is<AggregateCall>() || expr->is<WindowCall>()) {
    return expr->children.front();
  }
  if (const auto* outer = expr->as<OuterReference>()) return outer->column.value;
  if (const auto* subquery = expr->as<Subquery>()) {
    return subquery->kind == SubqueryKind::Scalar ? subquery->plan.value->output().front()
                                                  : nullptr;
  }
  const auto* call = expr->as<Call>();
  const bool wraps = call != nullptr && (call->function->replacement != nullptr ||
                                         call->function->id == Fn::PromotePrecision);
  return wraps ? expr->children.front() : nullptr;
}

bool same_operand(ExprRef left, ExprRef right) {
  left = without_casts(left);
  right = without_casts(right);
  if (left->is<Attribute>() && right->is<Attribute>()) {
    return left->get<Attribute>().id == right->get<Attribute>().id;
  }
  return equal(left, right);
}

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

}  // namespace

double largest_value(Type type) {
  switch (type.kind()) {
    case TypeKind::Null: return 0;
    case TypeKind::Boolean: return 1;
    case TypeKind::Byte: return std::numeric_limits<std::int8_t>::max();
    case TypeKind::Short: return std::numeric_limits<std::int16_t>::max();
    case TypeKind::Int: return std::numeric_limits<std::int32_t>::max();
    case TypeKind::Long: return static_cast<double>(std::numeric_limits<std::int64_t>::max());
    case TypeKind::Decimal:
      return std::pow(10.0, type.precision() - type.scale()) - std::pow(10.0, -type.scale());
    default: return kUnbounded;
  }
}

double numeric_value(const Value& value, Type type) {
  if (type.is_floating()) return value.real();
  if (!type.is_decimal()) return static_cast<double>(value.integer());
  return static_cast<double>(static_cast<long double>(value.unscaled()) /
                             std::pow(10.0L, type.scale()));
}

ExprRef without_casts(ExprRef expr) {
  while (expr->is<Cast>() || is_call(expr, Fn::PromotePrecision)) expr = expr->children.front();
  return expr;
}

ExprVector selected_arguments(ExprRef expr) {
  if (!expr->is<Call>()) return {};
  switch (expr->get<Call>().function->id) {
    case Fn::If: return expr->children.drop(1).to_vector();
    case Fn::CaseWhen: return case_values(expr->children);
    case Fn::Coalesce:
    case Fn::Greatest:
    case Fn::Least:
    case Fn::NaNvl: return expr->children.to_vector();
    case Fn::Min:
    case Fn::Max:
    case Fn::First:
    case Fn::Last:
    case Fn::AnyValue: return expr->children.take(1).to_vector();
    default: return {};
  }
}

ValueFacts::ValueFacts(PlanRef plan) : tree_(*plan->tree) {
  std::unordered_map<int, PlanRef> ctes;
  for_each_with_subqueries(plan, [&](PlanRef op) { note_origins(op, ctes); });
}

void ValueFacts::note_origins(PlanRef op, std::unordered_map<int, PlanRef>& ctes) {
  for (const ExprRef item : op->expressions) {
    if (const auto* alias = item->as<Alias>()) origins_[alias->id].definition = alias->child;
  }
  const auto column_origin = [&](std::size_t index) -> Origin& {
    return origins_[op->output()[index]->get<Attribute>().id];
  };
  if (const auto* definition = op->as<CteDefinition>()) {
    ctes[definition->id] = op;
  } else if (const auto* use = op->as<CteReference>(); use != nullptr && ctes.contains(use->id)) {
    const Exprs columns = ctes[use->id]->output();
    for (std::size_t i = 0; i < std::min(columns.size(), op->output().size()); ++i) {
      if (!same_operand(columns[i], op->output()[i])) column_origin(i).definition = columns[i];
    }
  } else if (const auto* table = op->as<LocalRelation>()) {
    for (std::size_t i = 0; i < op->output().size(); ++i) {
      column_origin(i).values =
          mapped(table->rows, [&](const Value& row) { return row.items()[i]; });
    }
  } else if (op->is<Union>()) {
    for (const PlanRef input : op->children.drop(1)) {
      for (std::size_t i = 0; i < op->output().size(); ++i) {
        column_origin(i).alternatives.push_back(input->output()[i]);
      }
    }
  }
}

const ValueFacts::Origin* ValueFacts::origin_of(ExprRef column) const {
  if (!column->is<Attribute>()) return nullptr;
  const auto found = origins_.find(column->get<Attribute>().id);
  return found == origins_.end() ? nullptr : &found->second;
}

ExprRef ValueFacts::definition(ExprRef column) const {
  const Origin* origin = origin_of(column);
  return origin == nullptr ? nullptr : origin->definition;
}

std::optional<Value> ValueFacts::constant(ExprRef expr) {
  const std::vector<Value>* values = known_values(expr);
  if (values == nullptr || values->size() != 1) return std::nullopt;
  return values->front();
}

const std::vector<Value>* ValueFacts::known_values(ExprRef expr) {
  // The entry is made first, since the inputs of a UNION may share their ids.
  if (values_.try_emplace(expr).second) {
    auto values = compute_values(expr);
    values_[expr] = std::move(values);
  }
  const auto& values = values_[expr];
  return values ? &*values : nullptr;
}

std::optional<std::vector<Value>> ValueFacts::compute_values(ExprRef expr) {
  if (const auto* literal = expr->as<Literal>()) return std::vector{literal->value};
  if (expr->foldable) {
    const Evaluation result = evaluate(expr, tree_);
    return result.computed() ? std::optional(std::vector{result.value}) : std::nullopt;
  }
  std::vector<Value> values;
  if (expr->is<Cast>()) {
    const ExprRef operand = expr->children.front();
    const std::vector<Value>* inputs = known_values(operand);
    if (inputs == nullptr) return std::nullopt;
    for (const Value& input : *inputs) {
      const ExprRef cast = tree_.with_children(expr, {tree_.literal(input, operand->type)});
      const Evaluation result = evaluate(cast, tree_);
      if (!result.computed()) return std::nullopt;
      values.push_back(result.value);
    }
    return values;
  }
  const Origin* origin = origin_of(expr);
  if (origin == nullptr || (!origin->values && origin->definition == nullptr)) return std::nullopt;
  ExprVector sources = origin->alternatives;
  if (origin->values) {
    values = *origin->values;
  } else {
    sources.push_back(origin->definition);
  }
  for (const ExprRef source : sources) {
    const std::vector<Value>* more = known_values(source);
    if (more == nullptr) return std::nullopt;
    append(values, *more);
  }
  return values;
}

bool ValueFacts::may_be(ExprRef expr, FunctionRef<bool(const Value&)> test) {
  const std::vector<Value>* values = known_values(expr);
  return values == nullptr ||
         any_of(*values, [&](const Value& value) { return !value.is_null() && test(value); });
}

bool ValueFacts::may_fail(ExprRef cast) { return known_values(cast) == nullptr; }

double ValueFacts::magnitude(ExprRef expr) {
  const double limit = largest_value(expr->type);
  if (!expr->type.is_numeric()) return limit;
  if (const auto [entry, added] = magnitudes_.try_emplace(expr, limit); !added)
    return entry->second;
  return magnitudes_[expr] = std::min(limit, exact_magnitude(expr));
}

double ValueFacts::exact_magnitude(ExprRef expr) {
  if (const ExprRef inner = wrapped_value(expr)) return magnitude(inner);
  if (expr->is<Call>()) return call_magnitude(expr);
  if (const std::vector<Value>* values = known_values(expr)) {
    double largest = 0;
    for (const Value& value : *values) {
      const double size = std::abs(numeric_value(value, expr->type));
      largest = std::isnan(size) ? kUnbounded : std::max(largest, size);
    }
    return largest;
  }
  if (expr->is<Cast>()) return magnitude(expr->children.front());
  const Origin* origin = origin_of(expr);
  if (origin == nullptr || origin->definition == nullptr) return kUnbounded;
  double largest = magnitude(origin->definition);
  for (const ExprRef other : origin->alternatives) largest = std::max(largest, magnitude(other));
  return largest;
}

double ValueFacts::call_magnitude(ExprRef call) {
  const Function& function = *call->get<Call>().function;
  const auto operand = [&](std::size_t index) { return magnitude(call->children[index]); };
  switch (function.id) {
    case Fn::Add:
    case Fn::Subtract: return operand(0) + operand(1);
    case Fn::Multiply: return operand(0) == 0 || operand(1) == 0 ? 0 : operand(0) * operand(1);
    case Fn::Divide: {
      const ExprRef divisor = call->children[1];
      const std::optional<Value> value = constant(divisor);
      if (value)
        return operand(0) / std::max(std::abs(numeric_value(*value, divisor->type)), 1e-38);
      const Type written = without_casts(divisor)->type;
      if (written.is_integral()) return operand(0);
      return written.is_decimal() ? operand(0) * std::pow(10.0, written.scale()) : kUnbounded;
    }
    case Fn::Remainder: return std::min(operand(0), operand(1));
    case Fn::Pmod: return operand(1);
    case Fn::Sum: return operand(0) * kMostRows;
    case Fn::IntegralDivide:
    case Fn::Negative:
    case Fn::Positive:
    case Fn::Abs:
    case Fn::Average:
    case Fn::CheckOverflow:
      return call->children[0]->type.is_numeric() ? exact_magnitude(call->children[0]) : kUnbounded;
    default: break;
  }
  if (const ExprVector choices = selected_arguments(call); !choices.empty()) {
    double largest = 0;
    for (const ExprRef choice : choices) largest = std::max(largest, magnitude(choice));
    return largest;
  }
  if (contains(Names{"round", "bround", "floor", "ceil"}, function.name)) return operand(0) + 1;
  for (const ResultBound& row : kResultBounds) {
    if (row.function == function.name) return row.bound;
  }
  return kUnbounded;
}

bool ValueFacts::any_guard(FunctionRef<bool(Guard)> test) const {
  const std::size_t skipped = guards.size() - std::min(guards.size(), kGuardsRead);
  return any_of(List<Guard>(guards).drop(skipped),
                [&](Guard guard) { return any_part(guard, test); });
}

bool ValueFacts::rules_out_zero(Guard guard, ExprRef expr) {
  const auto order = ordering_of(guard, [&](ExprRef side) { return same_operand(side, expr); });
  if (!order || !order->bound->type.is_numeric()) return false;
  const std::optional<Value> bound = constant(order->bound);
  if (!bound || bound->is_null()) return false;
  const double number = numeric_value(*bound, order->bound->type);
  return !(number == 0 ? order->same : number > 0 ? order->less : order->greater);
}

bool ValueFacts::may_be_zero(ExprRef expr) {
  if (!may_be(expr, [&](const Value& value) { return numeric_value(value, expr->type) == 0; }) ||
      any_guard([&](Guard guard) { return rules_out_zero(guard, expr); })) {
    return false;
  }
  if (const ExprRef inner = wrapped_value(expr)) return may_be_zero(inner);
  if (const auto* cast = expr->as<Cast>()) {
    const Type from = cast->child->type;
    const bool keeps_nonzero =
        from.is_integral() || (from.is_numeric() && cast->to.is_floating()) ||
        (from.is_decimal() && cast->to.is_decimal() && cast->to.scale() >= from.scale());
    return !keeps_nonzero || may_be_zero(cast->child);
  }
  if (is_call(expr, Fn::If)) {
    guards.push_back({expr->children[0], true});
    const bool when_true = may_be_zero(expr->children[1]);
    guards.back().holds = false;
    const bool when_false = may_be_zero(expr->children[2]);
    guards.pop_back();
    return when_true || when_false;
  }
  const auto zero = [&](ExprRef choice) { return may_be_zero(choice); };
  const ExprVector choices = selected_arguments(expr);
  return choices.empty() || any_of(choices, zero);
}

bool ValueFacts::is_long_enough(ExprRef array, ExprRef index, bool inclusive) {
  const std::optional<Value> position = constant(index);
  if (position && position->is_null()) return true;
  if (!position || (position->integer() < 0 && !inclusive)) return false;
  const std::int64_t needed = std::abs(position->integer()) + (inclusive ? 0 : 1);
  const auto too_short = [&](std::size_t size) { return static_cast<std::int64_t>(size) < needed; };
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
    return bound && bound->integer() + (order->same ? 0 : 1) >= needed;
  });
}

bool ValueFacts::may_be_padded(ExprRef expr) {
  if (const auto [entry, added] = padded_.try_emplace(expr, true); !added) return entry->second;
  return padded_[expr] = compute_padded(expr);
}

bool ValueFacts::compute_padded(ExprRef expr) {
  const auto padded = [&](ExprRef part) { return part->type.is_string() && may_be_padded(part); };
  if (known_values(expr) != nullptr) {
    return may_be(expr, [](const Value& value) { return trim(value.text()) != value.text(); });
  }
  if (const ExprRef inner = wrapped_value(expr)) return padded(inner);
  if (const auto* cast = expr->as<Cast>()) {
    return cast->child->type == kBinary || padded(cast->child);
  }
  if (const Origin* origin = origin_of(expr); origin != nullptr && origin->definition != nullptr) {
    return padded(origin->definition) || any_of(origin->alternatives, padded);
  }
  if (const ExprVector choices = selected_arguments(expr); !choices.empty()) {
    return any_of(choices, padded);
  }
  if (is_call(expr, Fn::Concat)) return any_of(expr->children, padded);
  if (is_call(expr, Fn::Substring)) {
    const ExprRef text = without_casts(expr->children[0]);
    const auto has_space = [](const Value& value) { return contains(value.text(), ' '); };
    return !text->type.is_numeric() && text->type != kDate && may_be(expr->children[0], has_space);
  }
  return !expr->is<Call>() || !contains(kUnpaddedText, expr->get<Call>().function->name);
}

}  // namespace sqlexplain
