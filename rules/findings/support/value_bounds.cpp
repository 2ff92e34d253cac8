// How large the values of an expression can be.

#include <algorithm>
#include <cmath>
#include <limits>

#include "functions/builtins.hpp"
#include "rules/findings/support/value_facts.hpp"

namespace sqlexplain {
namespace {

constexpr double kUnbounded = std::numeric_limits<double>::infinity();
/// The number of rows in one group that the bounds on sums and counts allow for.
constexpr double kMostRows = 4e9;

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

double ValueFacts::quotient_magnitude(ExprRef dividend, ExprRef divisor) {
  constexpr double kSmallestDecimal = 1e-38;
  if (const std::optional<Value> value = constant(divisor)) {
    return magnitude(dividend) /
           std::max(std::abs(numeric_value(*value, divisor->type)), kSmallestDecimal);
  }
  const Type written = without_casts(divisor)->type;
  if (written.is_integral()) return magnitude(dividend);
  return written.is_decimal() ? magnitude(dividend) * std::pow(10.0, written.scale()) : kUnbounded;
}

double ValueFacts::call_magnitude(ExprRef call) {
  const Function& function = *call->get<Call>().function;
  const auto operand = [&](std::size_t index) { return magnitude(call->children[index]); };
  switch (function.id) {
    case Fn::Add:
    case Fn::Subtract: return operand(0) + operand(1);
    case Fn::Multiply: return operand(0) == 0 || operand(1) == 0 ? 0 : operand(0) * operand(1);
    case Fn::Divide:
    case Fn::IntegralDivide: return quotient_magnitude(call->children[0], call->children[1]);
    case Fn::Remainder: return std::min(operand(0), operand(1));
    case Fn::Pmod: return operand(1);
    case Fn::BitAnd: {
      // As in `grouping(key)`. A negative mask would keep the high bits.
      const auto is_negative = [](const Value& mask) { return mask.integer() < 0; };
      return may_be(call->children[1], is_negative) ? kUnbounded : operand(1);
    }
    case Fn::Sum: return operand(0) * kMostRows;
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

}  // namespace sqlexplain
