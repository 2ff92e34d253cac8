#include "eval/maps.hpp"

#include "eval/families.hpp"

namespace sqlexplain::eval {
namespace {

/// The keys from 0, or the values from 1.
template <std::size_t First>
Value every_other(Arguments& in) {
  ValueVector picked;
  for (std::size_t i = First; i < in.items(0).size(); i += 2) picked.push_back(in.items(0)[i]);
  return in.make_items(picked);
}

Value entries_of(Arguments& in) {
  ValueVector entries;
  for (Values rest = in.items(0); !rest.empty(); rest = rest.drop(2))
    entries.push_back(Value::of_items(rest.take(2)));
  return in.make_items(entries);
}

/// Joins maps, or structs of a key and a value.
Value joined(Values parts, Arguments& in) {
  if (contains(parts, Value())) return {};
  ValueVector entries;
  for (const Value& part : parts) append(entries, part.items());
  return make_map(entries, in.result, in.evaluator);
}

Value from_arrays(Arguments& in) {
  if (in.items(0).size() != in.items(1).size())
    fail(error::kBadArgument, {"there are not as many keys as values"});
  ValueVector entries;
  for (std::size_t i = 0; i < in.items(0).size(); ++i)
    append(entries, Values{in.items(0)[i], in.items(1)[i]});
  return make_map(entries, in.result, in.evaluator);
}

Value contains_key(Arguments& in) {
  return Value::of_boolean(find_in_map(in.items(0), in[1], in.type(0), in.evaluator).has_value());
}

constexpr Computation kComputations[] = {
    {"map_keys", every_other<0>},
    {"map_values", every_other<1>},
    {"map_entries", entries_of},
    {"map_from_arrays", from_arrays},
    {"map_from_entries", [](Arguments& in) { return joined(in.items(0), in); }},
    {"map_concat", [](Arguments& in) { return joined(in.all(), in); }},
    {"map_contains_key", contains_key},
};

}  // namespace

List<Computation> map_computations() { return kComputations; }

}  // namespace sqlexplain::eval
