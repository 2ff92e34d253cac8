// Functions that put the elements of an array in order.
#include <algorithm>
#include <numeric>

#include "dialect/collection_settings.hpp"
#include "eval/ordering.hpp"
#include "functions/collection_rows.hpp"
#include "functions/lambda_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// The order given to `sort_array` may be any constant, not only a literal.
constexpr Behavior kSortOrderMayBeComputed{since(v4_0)};
/// `array_sort` with a comparator can sort elements that have no order of their own.
constexpr Behavior kComparatorSortsAnything{since(v3_3)};
/// A plan shows whether `array_sort` lets its comparator give NULL.
constexpr Behavior kArraySortShowsNullHandling{since(v3_2)};

Mismatch check_sort(const CallSite& site) {
  if (!site.type(0).is_array()) return wrong_type(0, Array);
  if (const Mismatch found = orderable_argument<0>(site)) return found;
  if (site.dialect.has(kSortOrderMayBeComputed)) return constant_argument<1>(site);
  if (site.count() == 1 || literal_value(site.argument(1), kBoolean) != nullptr) return {};
  return {.kind = &mismatch::kNotLiteral, .argument = 1, .wanted = kBoolean};
}

Variables compared_elements(const CallSite& site, std::size_t index, std::size_t /*written*/) {
  if (index == 0) return {};
  return {element_of(site.type(0)), element_of(site.type(0))};
}

/// Ascending, with NULL last.
ExprRef default_comparator(Tree& tree) {
  const ExprRef left = variable(tree, "left");
  const ExprRef right = variable(tree, "right");
  const ExprRef left_is_null = make_call(tree, Fn::IsNull, {left});
  const ExprRef right_is_null = make_call(tree, Fn::IsNull, {right});
  ExprRef order = tree.int_literal(0);
  const auto unless = [&](ExprRef condition, int outcome) {
    order = make_call(tree, Fn::If, {condition, tree.int_literal(outcome), order});
  };
  unless(make_call(tree, Fn::Greater, {left, right}), 1);
  unless(make_call(tree, Fn::Less, {left, right}), -1);
  unless(right_is_null, -1);
  unless(left_is_null, 1);
  unless(make_call(tree, Fn::And, {left_is_null, right_is_null}), 0);
  return tree.make(Lambda{order, {left, right}});
}

Mismatch check_comparator(const CallSite& site) {
  if (!site.dialect.has(kComparatorSortsAnything)) {
    if (const Mismatch found = orderable_argument<0>(site)) return found;
  }
  if (site.type(1) == kInt) return {};
  return {.kind = &mismatch::kLambdaResultType, .argument = 1, .wanted = kInt};
}

void print_sort(Printer& printer, const Call& call) {
  printer.format("{name}({*}", call);
  if (printer.is_plan() && printer.dialect.has(kArraySortShowsNullHandling)) {
    printer << ", " << printer.dialect.value(setting::kNullComparisonInArraySort);
  }
  printer << ")";
}

ValueVector in_order(Arguments& in, ValueVector items, int direction) {
  if (any_of(items, is_minus_zero)) unknown("the place of minus zero in an order");
  std::stable_sort(items.begin(), items.end(), [&](const Value& left, const Value& right) {
    return direction * compare(left, right, in.type(0).element(), in.dialect) < 0;
  });
  return items;
}

Value sort(Arguments& in) {
  return in.make_items(in_order(in, in.items(0).to_vector(), in[1].boolean() ? 1 : -1));
}

template <int Direction>
Value first_in_order(Arguments& in) {
  const ValueVector items = in_order(in, filtered(in.items(0), is_present), Direction);
  return items.empty() ? Value() : items.front();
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
Value sort_by_comparator(Arguments& in) {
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

constexpr Function extreme_element(std::string_view name, Computation compute) {
  return {.name = name,
          .parameters = {Array},
          .result = element_of_argument<0>,
          .nulls = Nulls::Always,
          .traits = Trait::NullIntolerant,
          .check = orderable_argument<0>,
          .compute = compute,
          .example = "array(3, 1, 2)"};
}

constexpr Function kSortingRows[] = {
    {.name = "sort_array",
     .parameters = {Array, defaulted(Boolean, boolean_default<true>)},
     .result = type_of_argument<0>,
     .traits = kStrictNullIntolerant,
     .precheck = check_sort,
     .compute = sort,
     .example = "array(3, 1, 2)"},
    // Later releases take a comparator, which makes it a higher-order function.
    {.name = "array_sort",
     .releases = before(v3_0),
     .parameters = {Array},
     .result = type_of_argument<0>,
     .traits = Trait::StrictInputs | Trait::NoGeneratedCode,
     .precheck = check_sort,
     .compute = kOver<1, sort_by_comparator>,
     .example = "array(3, 1, 2)"},
    {.name = "array_sort",
     .releases = since(v3_0),
     .parameters = {Array, defaulted(Any, default_comparator)},
     .result = type_of_argument<0>,
     .nulls = Nulls::IfFirstArgument,
     .traits = kHigherOrder,
     .check = check_comparator,
     .print = print_sort,
     .lambda_variables = compared_elements,
     .compute = kOver<1, sort_by_comparator>,
     .example = "array(3, 1, 2)"},
    extreme_element("array_max", first_in_order<-1>),
    extreme_element("array_min", first_in_order<1>),
};

}  // namespace

Family sorting_functions() { return family_of<kSortingRows>(); }

}  // namespace sqlexplain::rows
