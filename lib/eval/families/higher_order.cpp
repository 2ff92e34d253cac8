// Functions that take lambdas.
#include <algorithm>
#include <numeric>

#include "dialect/collection_settings.hpp"
#include "eval/families.hpp"
#include "eval/maps.hpp"
#include "eval/ordering.hpp"

namespace sqlexplain::eval {
namespace {

/// A lambda may have fewer variables than it is offered values.
Value call_lambda(Arguments& in, std::size_t index, Values values) {
  const ExprRef argument = in.call.arguments[index];
  if (!argument->is<Lambda>()) return in.evaluator.value_of(argument);
  const Lambda& lambda = argument->get<Lambda>();
  return in.evaluator.value_of(lambda.body, lambda.variables.take(values.size()), values);
}

/// Only the arguments that are no lambdas make the result NULL.
template <std::size_t Inputs, Value (*Compute)(Arguments&)>
constexpr Computation over(std::string_view name) {
  return {
      name,
      [](Arguments& in) { return in.is_null(0) || in.is_null(Inputs - 1) ? Value() : Compute(in); },
      OnNull::Ask};
}

Value on_element(Arguments& in, std::size_t index) {
  return call_lambda(in, 1,
                     {in.items(0)[index], Value::of_integer(static_cast<std::int64_t>(index))});
}

Value transform(Arguments& in) {
  ValueVector results;
  for (std::size_t i = 0; i < in.items(0).size(); ++i) results.push_back(on_element(in, i));
  return in.make_items(results);
}

Value filter(Arguments& in) {
  ValueVector kept;
  for (std::size_t i = 0; i < in.items(0).size(); ++i) {
    if (on_element(in, i).boolean()) kept.push_back(in.items(0)[i]);
  }
  return in.make_items(kept);
}

/// `Decisive` is the result that one element can settle: true for `exists`, false for `forall`.
template <bool Decisive>
Value quantified(Arguments& in) {
  bool has_null = false;
  for (std::size_t i = 0; i < in.items(0).size(); ++i) {
    const Value truth = on_element(in, i);
    if (!truth.is_null() && truth.boolean() == Decisive) return truth;
    has_null = has_null || truth.is_null();
  }
  const bool three_valued = !Decisive || in.dialect.enabled(setting::kThreeValuedExists);
  return has_null && three_valued ? Value() : Value::of_boolean(!Decisive);
}

Value fold(Arguments& in) {
  Value total = in[1];
  for (const Value& item : in.items(0)) total = call_lambda(in, 2, {total, item});
  return call_lambda(in, 3, {total});
}

Value zip_with(Arguments& in) {
  const auto item = [&](std::size_t array, std::size_t i) {
    return i < in.items(array).size() ? in.items(array)[i] : Value();
  };
  ValueVector results;
  for (std::size_t i = 0; i < std::max(in.items(0).size(), in.items(1).size()); ++i) {
    results.push_back(call_lambda(in, 2, {item(0, i), item(1, i)}));
  }
  return in.make_items(results);
}

std::int64_t order_of(Arguments& in, const Value& left, const Value& right) {
  if (in.count() == 1) {
    return left.is_null() || right.is_null()
               ? int{left.is_null()} - int{right.is_null()}
               : compare(left, right, in.type(0).element(), in.dialect);
  }
  const Value order = call_lambda(in, 1, {left, right});
  if (order.is_null()) unknown("a comparator that gives NULL");
  return order.integer();
}

/// With a comparator that is no order, the result would depend on Java's algorithm.
Value sort(Arguments& in) {
  const Values items = in.items(0);
  in.evaluator.spend(std::ssize(items) * comparison_cost(in[0]));
  std::vector<std::size_t> ranks(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    for (std::size_t j = 0; j < items.size(); ++j)
      ranks[i] += i != j && order_of(in, items[j], items[i]) < 0 ? 1 : 0;
  }
  std::vector<std::size_t> order(items.size());
  std::iota(order.begin(), order.end(), 0);
  for (const std::size_t i : order) {
    for (const std::size_t j : order) {
      if (i != j && (order_of(in, items[i], items[j]) <=> 0) != (ranks[i] <=> ranks[j]))
        unknown("a comparator that is not an order");
    }
  }
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t left, std::size_t right) { return ranks[left] < ranks[right]; });
  return in.make_items(mapped(order, [&](std::size_t i) { return items[i]; }));
}

Value filter_entries(Arguments& in) {
  ValueVector kept;
  for (Values rest = in.items(0); !rest.empty(); rest = rest.drop(2)) {
    if (call_lambda(in, 1, rest.take(2)).boolean()) append(kept, rest.take(2));
  }
  return in.make_items(kept);
}

/// Replaces the key, at 0, or the value, at 1, of each entry.
template <std::size_t Part>
Value transform_entries(Arguments& in) {
  ValueVector entries = in.items(0).to_vector();
  for (std::size_t i = 0; i < entries.size(); i += 2)
    entries[i + Part] = call_lambda(in, 1, in.items(0).drop(i).take(2));
  return make_map(entries, in.result, in.evaluator);
}

Value zip_maps(Arguments& in) {
  const ValueVector both = concatenated(in.items(0), in.items(1));
  ValueVector entries;
  for (std::size_t i = 0; i < both.size(); i += 2) {
    const auto value_in = [&](Values map) {
      return find_in_map(map, both[i], in.result, in.evaluator);
    };
    if (value_in(entries)) continue;
    entries.push_back(both[i]);
    entries.push_back(call_lambda(in, 2,
                                  {both[i], value_in(in.items(0)).value_or(Value()),
                                   value_in(in.items(1)).value_or(Value())}));
  }
  return make_map(entries, in.result, in.evaluator);
}

constexpr Computation kComputations[] = {
    over<1, transform>("transform"),
    over<1, filter>("filter"),
    over<1, quantified<true>>("exists"),
    over<1, quantified<false>>("forall"),
    over<1, fold>("aggregate"),
    over<2, zip_with>("zip_with"),
    over<1, sort>("array_sort"),
    over<1, filter_entries>("map_filter"),
    over<1, transform_entries<0>>("transform_keys"),
    over<1, transform_entries<1>>("transform_values"),
    over<2, zip_maps>("map_zip_with"),
};

}  // namespace

List<Computation> higher_order_computations() { return kComputations; }

}  // namespace sqlexplain::eval
