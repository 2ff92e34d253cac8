#include <cmath>
#include <functional>

#include "eval/families.hpp"
#include "eval/ordering.hpp"

namespace sqlexplain::eval {
namespace {

template <class Test>
Value comparison(Arguments& in) {
  return Value::of_boolean(Test()(compare(in[0], in[1], in.type(0), in.dialect), 0));
}

Value equality(Arguments& in) {
  if (in.type(0) == kCalendarInterval) return Value::of_boolean(in[0] == in[1]);
  return comparison<std::equal_to<>>(in);
}

/// `Decisive` is the value of either side that settles the result.
template <bool Decisive>
Value connective(Arguments& in) {
  for (std::size_t side = 0; side < 2; ++side) {
    if (!in.is_null(side) && in[side].boolean() == Decisive) return in[side];
  }
  return in.is_null(0) ? Value() : in[1];
}

Value in_list(Arguments& in) {
  if (in.is_null(0)) return {};
  bool has_null = false;
  for (const Value& item : in.all().drop(1)) {
    if (equivalent(in[0], item, in.type(0), in.dialect)) return Value::of_boolean(true);
    has_null = has_null || item.is_null();
  }
  return has_null ? Value() : Value::of_boolean(false);
}

template <bool Wanted>
Value null_test(Arguments& in) {
  return Value::of_boolean(in.is_null(0) == Wanted);
}

constexpr Computation kComputations[] = {
    {"=", equality},
    {"<=>", equality, OnNull::Ask},
    {"<", comparison<std::less<>>},
    {"<=", comparison<std::less_equal<>>},
    {">", comparison<std::greater<>>},
    {">=", comparison<std::greater_equal<>>},
    {"and", connective<false>, OnNull::Ask},
    {"or", connective<true>, OnNull::Ask},
    {"not", [](Arguments& in) { return Value::of_boolean(!in[0].boolean()); }},
    {"in", in_list, OnNull::Ask},
    {"isnull", null_test<true>, OnNull::Ask},
    {"isnotnull", null_test<false>, OnNull::Ask},
    {"isunknown", null_test<true>, OnNull::Ask},
    {"isnotunknown", null_test<false>, OnNull::Ask},
    {"isnan", [](Arguments& in) { return Value::of_boolean(std::isnan(in.real(0))); }, OnNull::Ask},
};

}  // namespace

List<Computation> predicate_computations() { return kComputations; }

}  // namespace sqlexplain::eval
