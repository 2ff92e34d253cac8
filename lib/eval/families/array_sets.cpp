// Functions that look for equal elements.

#include "eval/families.hpp"
#include "eval/ordering.hpp"

namespace sqlexplain::eval {
namespace {

/// From 1, or 0 if the value is not there.
std::int64_t position_in(Values items, const Value& value, Arguments& in) {
  if (is_nan_or_minus_zero(value)) unknown("looking for NaN or minus zero");
  in.evaluator.spend((std::ssize(items) + 1) * comparison_cost(value));
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (is_minus_zero(items[i])) unknown("looking for NaN or minus zero");
    if (equivalent(items[i], value, in.type(0).element(), in.dialect))
      return static_cast<std::int64_t>(i) + 1;
  }
  return 0;
}

bool has(Values items, const Value& value, Arguments& in) {
  return position_in(items, value, in) > 0;
}

Value contains_value(Arguments& in) {
  if (has(in.items(0), in[1], in)) return Value::of_boolean(true);
  return contains(in.items(0), Value()) ? Value() : Value::of_boolean(false);
}

Value remove(Arguments& in) {
  return in.make_items(
      filtered(in.items(0), [&](const Value& item) { return !has({item}, in[1], in); }));
}

Value distinct(Values items, Arguments& in) {
  ValueVector kept;
  for (const Value& item : items) {
    if (!has(kept, item, in)) kept.push_back(item);
  }
  return in.make_items(kept);
}

template <bool Shared>
Value by_presence(Arguments& in) {
  return distinct(filtered(in.items(0),
                           [&](const Value& item) { return has(in.items(1), item, in) == Shared; }),
                  in);
}

Value overlap(Arguments& in) {
  if (any_of(in.items(0),
             [&](const Value& item) { return !item.is_null() && has(in.items(1), item, in); }))
    return Value::of_boolean(true);
  if (in.items(0).empty() || in.items(1).empty()) return Value::of_boolean(false);
  return contains(in.items(0), Value()) || contains(in.items(1), Value())
             ? Value()
             : Value::of_boolean(false);
}

constexpr Computation kComputations[] = {
    {"array_contains", contains_value},
    {"array_position",
     [](Arguments& in) { return Value::of_integer(position_in(in.items(0), in[1], in)); }},
    {"array_remove", remove},
    {"array_distinct", [](Arguments& in) { return distinct(in.items(0), in); }},
    {"array_union",
     [](Arguments& in) { return distinct(concatenated(in.items(0), in.items(1)), in); }},
    {"array_intersect", by_presence<true>},
    {"array_except", by_presence<false>},
    {"arrays_overlap", overlap},
};

}  // namespace

List<Computation> array_set_computations() { return kComputations; }

}  // namespace sqlexplain::eval
