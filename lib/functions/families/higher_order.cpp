// Functions that take lambdas.
#include <algorithm>

#include "dialect/collection_settings.hpp"
#include "eval/maps.hpp"
#include "functions/collection_rows.hpp"
#include "functions/lambda_rows.hpp"
#include "types/widening.hpp"

namespace sqlexplain::rows {
namespace {

/// The lambda of `filter` may take the element's index too.
constexpr Behavior kFilterPassesIndex{since(v3_0)};
/// The lambda of `aggregate` may differ from the start value in nullability at any depth, and not
/// only in that of its own elements or fields.
constexpr Behavior kFoldIgnoresNestedNullability{since(v3_0)};

// The variables of the lambdas.

Variables element(const CallSite& site, std::size_t index, std::size_t /*written*/) {
  if (index == 0) return {};
  return {element_of(site.type(0))};
}

Variables element_and_index(const CallSite& site, std::size_t index, std::size_t written) {
  Variables variables = element(site, index, written);
  if (index > 0 && written == 2) variables.push_back({"", kInt, false});
  return variables;
}

Variables filtered_element(const CallSite& site, std::size_t index, std::size_t written) {
  const bool has_index = site.dialect.has(kFilterPassesIndex);
  return (has_index ? element_and_index : element)(site, index, written);
}

/// The shorter array is padded with NULL.
Variables zipped_elements(const CallSite& site, std::size_t index, std::size_t /*written*/) {
  if (index < 2) return {};
  return {{"", site.type(0).element()}, {"", site.type(1).element()}};
}

Variables accumulator(const CallSite& site, std::size_t index, std::size_t /*written*/) {
  if (index < 2) return {};
  const Field total{"", site.type(1)};
  return index == 2 ? Variables{total, element_of(site.type(0))} : Variables{total};
}

Variables key_and_value(const CallSite& site, std::size_t index, std::size_t /*written*/) {
  if (index == 0) return {};
  const Type map = site.type(0);
  return {{"", map.key(), false}, {"", map.value(), map.contains_null()}};
}

Type zipped_key(const CallSite& site) {
  return merge_nullability({site.type(0).key(), site.type(1).key()}, site.tree);
}

Variables key_and_two_values(const CallSite& site, std::size_t index, std::size_t /*written*/) {
  if (index < 2) return {};
  return {{"", zipped_key(site), false}, {"", site.type(0).value()}, {"", site.type(1).value()}};
}

/// Stands in for an omitted last step of `aggregate`.
ExprRef identity(Tree& tree) {
  const ExprRef id = variable(tree, "id");
  return tree.make(Lambda{id, {id}});
}

// Types.

ExprRef last_lambda(const CallSite& site) { return site.call.arguments.back(); }

Type lambda_type(const CallSite& site) { return last_lambda(site)->type; }

Type array_of_results(const CallSite& site) {
  return site.tree.array_of(lambda_type(site), last_lambda(site)->nullable);
}
Type map_of_new_keys(const CallSite& site) {
  return site.tree.map_of(lambda_type(site), site.type(0).value(), site.type(0).contains_null());
}
Type map_of_new_values(const CallSite& site) {
  return site.tree.map_of(site.type(0).key(), lambda_type(site), last_lambda(site)->nullable);
}
Type zipped_map(const CallSite& site) {
  return site.tree.map_of(zipped_key(site), lambda_type(site), last_lambda(site)->nullable);
}

bool input_or_lambda_nullable(const CallSite& site) {
  return site.argument(0)->nullable || last_lambda(site)->nullable;
}
bool exists_nullable(const CallSite& site) {
  return site.argument(0)->nullable ||
         (last_lambda(site)->nullable && site.dialect.enabled(setting::kThreeValuedExists));
}

// Checks.

/// The merging lambda gives the type of the start value, though its fields may have other names.
std::vector<ExpectedType> fold_inputs(const CallSite& site) {
  if (same_structure(site.type(1), site.type(2), true)) return {Array};
  return {Array, Any, site.type(1)};
}

Mismatch check_nested_nullability(const CallSite& site) {
  if (site.dialect.has(kFoldIgnoresNestedNullability)) return {};
  const List<Field> start = site.type(1).fields();
  const List<Field> merged = site.type(2).fields();
  for (std::size_t i = 0; i < start.size(); ++i) {
    if (!same_structure(start[i].type, merged[i].type, false)) {
      return wrong_shape(2, "of the start value's type, with NULL allowed in the same places");
    }
  }
  return {};
}

Mismatch check_new_keys(const CallSite& site) {
  return check_key_type(lambda_type(site), 1, site.dialect);
}

Mismatch check_zipped_keys(const CallSite& site) {
  if (!site.type(0).is_map() || !site.type(1).is_map()) return {};
  const Type key = site.type(0).key();
  if (!site.tree.same_type(key, site.type(1).key())) return {&mismatch::kZippedKeysDiffer};
  return is_orderable(key) ? Mismatch{} : Mismatch{&mismatch::kNotOrderable};
}

// Computations.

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

/// The traits of a function over an array, which in the end gets generated code.
constexpr ByRelease<Trait> compiled_later(Trait more = Trait::None) {
  return ByRelease<Trait>(kHigherOrder | more)
      .from(v4_3, Trait::StrictInputs | Trait::NeverConstant | more);
}

constexpr Function kHigherOrderRows[] = {
    {.name = "transform",
     .id = Fn::ArrayTransform,
     .parameters = {Array, Any},
     .result = array_of_results,
     .nulls = Nulls::IfFirstArgument,
     .traits = compiled_later(),
     .lambda_variables = element_and_index,
     .compute = kOver<1, transform>,
     .example = "array(1, 2), x -> x * 10"},
    {.name = "filter",
     .parameters = {Array, Boolean},
     .result = type_of_argument<0>,
     .nulls = Nulls::IfFirstArgument,
     .traits = compiled_later(Trait::FiltersItems),
     .lambda_variables = filtered_element,
     .compute = kOver<1, filter>,
     .example = "array(1, 2), x -> x > 1"},
    {.name = "exists",
     .parameters = {Array, Boolean},
     .result = kBoolean,
     .traits = compiled_later(),
     .nullable = exists_nullable,
     .lambda_variables = element,
     .compute = kOver<1, quantified<true>>,
     .example = "array(1, 2), x -> x > 1"},
    {.name = "forall",
     .releases = since(v3_0),
     .parameters = {Array, Boolean},
     .result = kBoolean,
     .traits = compiled_later(),
     .lambda_variables = element,
     .compute = kOver<1, quantified<false>>,
     .example = "array(1, 2), x -> x > 1"},
    {.name = "aggregate",
     .synonyms = {{"reduce", since(v3_4), kEveryRelease}},
     .parameters = {Array, Any, Any, defaulted(Any, identity)},
     .result = lambda_type,
     .traits = compiled_later(),
     .expects = fold_inputs,
     .check = check_nested_nullability,
     .nullable = input_or_lambda_nullable,
     .lambda_variables = accumulator,
     .compute = kOver<1, fold>,
     .example = "array(1, 2), 0, (total, x) -> total + x"},
    {.name = "zip_with",
     .parameters = {Array, Array, Any},
     .result = array_of_results,
     .traits = kHigherOrder,
     .nullable = null_if_first_or_second,
     .lambda_variables = zipped_elements,
     .compute = kOver<2, zip_with>,
     .example = "array(1, 2), array(3, 4), (x, y) -> x * y"},
    {.name = "map_filter",
     .releases = since(v3_0),
     .parameters = {Map, Boolean},
     .result = type_of_argument<0>,
     .nulls = Nulls::IfFirstArgument,
     .traits = kHigherOrder | Trait::FiltersItems,
     .lambda_variables = key_and_value,
     .compute = kOver<1, filter_entries>,
     .example = "map('a', 1), (k, v) -> v > 0"},
    {.name = "transform_keys",
     .releases = since(v3_0),
     .parameters = {Map, Any},
     .result = map_of_new_keys,
     .nulls = Nulls::IfFirstArgument,
     .traits = kHigherOrder,
     .check = check_new_keys,
     .lambda_variables = key_and_value,
     .compute = kOver<1, transform_entries<0>>,
     .example = "map('a', 1), (k, v) -> upper(k)"},
    {.name = "transform_values",
     .releases = since(v3_0),
     .parameters = {Map, Any},
     .result = map_of_new_values,
     .nulls = Nulls::IfFirstArgument,
     .traits = kHigherOrder,
     .lambda_variables = key_and_value,
     .compute = kOver<1, transform_entries<1>>,
     .example = "map('a', 1), (k, v) -> v * 10"},
    {.name = "map_zip_with",
     .id = Fn::MapZipWith,
     .releases = since(v3_0),
     .parameters = {Map, Map, Any},
     .result = zipped_map,
     .traits = kHigherOrder,
     .precheck = check_zipped_keys,
     .nullable = null_if_first_or_second,
     .lambda_variables = key_and_two_values,
     .compute = kOver<2, zip_maps>,
     .example = "map('a', 1), map('a', 2), (k, x, y) -> x + y"},
};

}  // namespace

Family higher_order_functions() { return family_of<kHigherOrderRows>(); }

}  // namespace sqlexplain::rows
