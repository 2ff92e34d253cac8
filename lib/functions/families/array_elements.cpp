// Functions that match an array's elements with a value, or with those of another array.
#include "dialect/collection_settings.hpp"
#include "eval/ordering.hpp"
#include "functions/collection_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// `array_contains` widens decimals to compare the elements with the value.
constexpr Behavior kArrayContainsWidensDecimals{since(v3_0)};
/// `array_append` is an `array_insert`, whose result may always hold NULL.
constexpr Behavior kAppendIsInsert{since(v4_0)};
/// `array_insert` casts its arguments, and counts negative places as a setting says.
constexpr Behavior kArrayInsertIsRevised{since(v3_5)};

/// The array argument at `index`, with elements of another type.
Type with_element(const CallSite& site, std::size_t index, Type element) {
  return site.tree.array_of(element, site.type(index).contains_null());
}

/// The type at which the elements of the first argument meet `other`, if there is one.
Type common_element(const CallSite& site, Type other) {
  if (!site.type(0).is_array() || !other) return {};
  return tightest_entry_type(site.type(0).element(), other, site.tree);
}

std::vector<ExpectedType> array_and_value_of(const CallSite& site, Type element) {
  if (!element) return {};
  return {with_element(site, 0, element), element};
}

std::vector<ExpectedType> array_and_value(const CallSite& site) {
  return array_and_value_of(site, common_element(site, site.type(1)));
}

std::vector<ExpectedType> array_and_sought_value(const CallSite& site) {
  if (site.type(1).is_null() || !site.type(0).is_array()) return {};
  if (!site.dialect.has(kArrayContainsWidensDecimals)) return array_and_value(site);
  return array_and_value_of(site,
                            wider_entry_type(site.type(0).element(), site.type(1), site.tree));
}

std::vector<ExpectedType> array_index_and_value(const CallSite& site) {
  const Type element = common_element(site, site.type(2));
  if (!element || !site.type(1).is_integral() || site.type(1) == kLong ||
      !site.dialect.has(kArrayInsertIsRevised))
    return {};
  return {with_element(site, 0, element), kInt, element};
}

std::vector<ExpectedType> two_arrays(const CallSite& site) {
  const Type element = common_element(site, site.type(1).element());
  if (!element) return {};
  return {with_element(site, 0, element), with_element(site, 1, element)};
}

bool has_elements_of(const CallSite& site, Type type) {
  return site.type(0).is_array() && site.tree.same_type(site.type(0).element(), type);
}

Mismatch check_added_value(const CallSite& site) {
  if (!site.type(0).is_array()) return wrong_type(0, Array);
  return has_elements_of(site, site.type(1)) ? Mismatch{}
                                             : Mismatch{&mismatch::kElementTypeDiffers};
}

Mismatch check_removed_value(const CallSite& site) {
  if (!has_elements_of(site, site.type(1))) return {&mismatch::kElementTypeDiffers};
  return orderable_argument<1>(site);
}

Mismatch check_sought_value(const CallSite& site) {
  for (std::size_t i = 0; i < site.count(); ++i) {
    if (site.type(i).is_null()) return {&mismatch::kUntypedNull, i};
  }
  return site.type(0).is_array() ? check_removed_value(site) : wrong_type(0, Array);
}

Mismatch check_inserted_value(const CallSite& site) {
  if (site.type(0).is_array() && site.type(1) != kInt) return wrong_type(1, kInt);
  return has_elements_of(site, site.type(2)) ? Mismatch{}
                                             : Mismatch{&mismatch::kElementTypeDiffers};
}

Mismatch check_two_arrays(const CallSite& site) {
  if (!site.type(1).is_array() || !has_elements_of(site, site.type(1).element())) {
    return {&mismatch::kArrayTypesDiffer};
  }
  return orderable_argument<0>(site);
}

/// A search that finds nothing is NULL if it passed a NULL element.
bool search_nullable(const CallSite& site) {
  return any_of(site.call.arguments, is_nullable) || site.type(0).contains_null();
}
bool overlap_nullable(const CallSite& site) {
  return search_nullable(site) || site.type(1).contains_null();
}
/// An insert past the end fills the gap with NULL.
Type inserted_type(const CallSite& site) { return site.tree.as_nullable(site.type(0)); }

Type appended_type(const CallSite& site) {
  const bool adds_null = site.argument(1)->nullable || site.dialect.has(kAppendIsInsert);
  return adds_null ? inserted_type(site) : site.type(0);
}

Type intersection_type(const CallSite& site) {
  return site.tree.array_of(merged_argument_type(site).element(),
                            site.type(0).contains_null() && site.type(1).contains_null());
}

void print_insert(Printer& printer, const Call& call) {
  printer.format("{name}({*}", call);
  if (printer.is_plan() && printer.dialect.has(kArrayInsertIsRevised)) {
    printer << ", " << printer.dialect.value(setting::kNegativeIndexInArrayInsert);
  }
  printer << ")";
}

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

Value insert_at(Arguments& in, std::int64_t position, const Value& value) {
  if (in.is_null(0)) return {};
  in.evaluator.expect_bytes(std::abs(position) * kValueBytes);
  ValueVector items = in.items(0).to_vector();
  if (position < 0) items.insert(items.begin(), static_cast<std::size_t>(-position), Value());
  if (position > std::ssize(items)) items.resize(static_cast<std::size_t>(position));
  items.insert(items.begin() + std::max<std::int64_t>(position, 0), value);
  return in.make_items(items);
}

Value insert(Arguments& in) {
  if (in.is_null(0) || in.is_null(1)) return {};
  if (in.integer(1) == 0) fail(error::kIndexOfZero);
  const std::int64_t after_last =
      std::ssize(in.items(0)) + (in.dialect.enabled(setting::kNegativeIndexInArrayInsert) ? 0 : 1);
  return insert_at(in, in.integer(1) + (in.integer(1) > 0 ? -1 : after_last), in[2]);
}

Value append_item(Arguments& in) { return insert_at(in, std::ssize(in.items(0)), in[1]); }
Value prepend_item(Arguments& in) { return insert_at(in, 0, in[1]); }

Value array_position(Arguments& in) {
  return Value::of_integer(position_in(in.items(0), in[1], in));
}

Value array_distinct(Arguments& in) { return distinct(in.items(0), in); }
Value array_union(Arguments& in) { return distinct(concatenated(in.items(0), in.items(1)), in); }

constexpr Function on_two_arrays(std::string_view name, ResultType result, Computation compute,
                                 bool (*nullable)(const CallSite&) = nullptr) {
  return {.name = name,
          .parameters = {Array, Array},
          .result = result,
          .traits = Trait::NullIntolerant,
          .expects = two_arrays,
          .precheck = check_two_arrays,
          .nullable = nullable,
          .compute = compute,
          .example = "array(1, 2), array(2, 3)"};
}

constexpr Function kArrayElementRows[] = {
    {.name = "array_contains",
     .parameters = {Array, Any},
     .result = kBoolean,
     .traits = Trait::NullIntolerant,
     .expects = array_and_sought_value,
     .precheck = check_sought_value,
     .nullable = search_nullable,
     .compute = contains_value,
     .example = "array(1, 2, 3), 2"},
    {.name = "array_position",
     .parameters = {Array, Any},
     .result = kLong,
     .traits = Trait::NullIntolerant,
     .expects = array_and_value,
     .precheck = check_sought_value,
     .compute = array_position,
     .example = "array(1, 2, 3), 2"},
    {.name = "array_remove",
     .parameters = {Array, Any},
     .result = type_of_argument<0>,
     .traits = Trait::NullIntolerant,
     .expects = array_and_value,
     .precheck = check_removed_value,
     .compute = remove,
     .example = "array(1, 2, 3), 2"},
    {.name = "array_append",
     .releases = since(v3_4),
     .parameters = {Array, Any},
     .result = appended_type,
     .nulls = Nulls::IfFirstArgument,
     .traits = ByRelease<Trait>(Trait::None).from(v4_0, Trait::NeverConstant),
     .expects = array_and_value,
     .precheck = check_added_value,
     .compute = {append_item, OnNull::Ask},
     .example = "array(1, 2), 3"},
    {.name = "array_prepend",
     .releases = since(v3_5),
     .parameters = {Array, Any},
     .result = inserted_type,
     .nulls = Nulls::IfFirstArgument,
     .traits = Trait::NeverConstant,
     .expects = array_and_value,
     .precheck = check_added_value,
     .compute = {prepend_item, OnNull::Ask},
     .example = "array(1, 2), 3"},
    {.name = "array_insert",
     .releases = since(v3_4),
     .parameters = {Array, Int, Any},
     .result = inserted_type,
     .expects = array_index_and_value,
     .precheck = check_inserted_value,
     .nullable = null_if_first_or_second,
     .print = print_insert,
     .compute = {insert, OnNull::Ask},
     .example = "array(1, 3), 2, 2"},
    {.name = "array_distinct",
     .parameters = {Array},
     .result = type_of_argument<0>,
     .traits = kStrictNullIntolerant | Trait::EntersBranches,
     .check = orderable_argument<0>,
     .compute = array_distinct,
     .example = "array(1, 2, 1)"},
    on_two_arrays("array_union", merged_argument_type, array_union),
    on_two_arrays("array_intersect", intersection_type, by_presence<true>),
    on_two_arrays("array_except", type_of_argument<0>, by_presence<false>),
    on_two_arrays("arrays_overlap", kBoolean, overlap, overlap_nullable),
};

}  // namespace

Family array_element_functions() { return family_of<kArrayElementRows>(); }

}  // namespace sqlexplain::rows
