#include "eval/ordering.hpp"

#include <cmath>

#include "eval/evaluator.hpp"

namespace sqlexplain::eval {
namespace {

/// Zero and minus zero are equal in every comparison, inside arrays too.
constexpr Behavior kZerosAlwaysEqual{since(v3_0)};

template <class T>
int sign_of_difference(const T& left, const T& right) {
  return left < right ? -1 : (right < left ? 1 : 0);
}

int compare_reals(double left, double right, const Dialect& dialect) {
  if (std::isnan(left) || std::isnan(right))
    return sign_of_difference(std::isnan(left), std::isnan(right));
  if (left == right && std::signbit(left) != std::signbit(right) &&
      !dialect.has(kZerosAlwaysEqual)) {
    unknown("the order of zero and minus zero");
  }
  return sign_of_difference(left, right);
}

int compare_items(Values left, Values right, Type type, const Dialect& dialect) {
  for (std::size_t i = 0; i < left.size() && i < right.size(); ++i) {
    const int order = compare(left[i], right[i], field_of_item(type, i).type, dialect);
    if (order != 0) return order;
  }
  return sign_of_difference(left.size(), right.size());
}

}  // namespace

int compare(const Value& left, const Value& right, Type type, const Dialect& dialect) {
  if (left.is_null() || right.is_null()) return sign_of_difference(right.is_null(), left.is_null());
  if (type.is_map() || type == kCalendarInterval)
    unknown("the order of maps or calendar intervals");
  if (type.is_nested()) return compare_items(left.items(), right.items(), type, dialect);
  if (type.is_collated()) unknown("comparing strings by a collation");
  if (type.is_floating()) return compare_reals(left.real(), right.real(), dialect);
  if (type.is_decimal()) return sign_of_difference(left.unscaled(), right.unscaled());
  return left.has_text() ? left.text().compare(right.text())
                         : sign_of_difference(left.integer(), right.integer());
}

std::int64_t comparison_cost(const Value& value) {
  constexpr std::int64_t kBytesPerStep = 64;
  std::int64_t cost = 1 + std::ssize(value.text()) / kBytesPerStep;
  for (const Value& item : value.items()) cost += comparison_cost(item);
  return cost;
}

bool is_minus_zero(const Value& value) { return value == Value::of_real(-0.0); }

bool is_nan_or_minus_zero(const Value& value) {
  return std::isnan(value.real()) || is_minus_zero(value);
}

}  // namespace sqlexplain::eval
