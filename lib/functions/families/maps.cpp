#include "eval/maps.hpp"
#include "eval/regex.hpp"
#include "functions/collection_rows.hpp"
#include "types/widening.hpp"

namespace sqlexplain::rows {
namespace {

/// The delimiters of `str_to_map` must be constants.
constexpr Behavior kMapDelimitersAreConstant{before(v3_4)};

constexpr Field kTextEntry[] = {{"", kString, false}, {"", kString, true}};
constexpr Type kTextMap = Type::nested(TypeKind::Map, kTextEntry, 2);

/// Every other argument: the keys from 0, the values from 1.
ExprVector alternate_arguments(const CallSite& site, std::size_t first) {
  ExprVector picked;
  for (std::size_t i = first; i < site.count(); i += 2) picked.push_back(site.argument(i));
  return picked;
}

Type merged_type(const CallSite& site, Exprs parts) {
  return parts.empty() ? empty_collection_element(site.dialect)
                       : merge_nullability(types_of(parts), site.tree);
}

Type map_type(const CallSite& site) {
  const ExprVector values = alternate_arguments(site, 1);
  return site.tree.map_of(merged_type(site, alternate_arguments(site, 0)),
                          merged_type(site, values), any_of(values, is_nullable));
}

Mismatch check_map(const CallSite& site) {
  if (site.count() % 2 != 0) return wrong_count("pairs of a key and a value");
  if (!all_same_type(types_of(alternate_arguments(site, 0)), site.tree)) {
    return {&mismatch::kMapKeysDiffer};
  }
  if (!all_same_type(types_of(alternate_arguments(site, 1)), site.tree)) {
    return {&mismatch::kMapValuesDiffer};
  }
  return check_key_type(site.type(0), 0, site.dialect);
}

Type paired_type(const CallSite& site) {
  return site.tree.map_of(site.type(0).element(), site.type(1).element(),
                          site.type(1).contains_null());
}
Mismatch check_key_array(const CallSite& site) {
  return check_key_type(site.type(0).element(), 0, site.dialect);
}

/// The two fields of an array of pairs. Empty for any other type.
List<Field> pair_fields(Type entries) {
  const Type entry = entries.element();
  return entry.is_struct() && entry.fields().size() == 2 ? entry.fields() : List<Field>();
}

Type from_entries_type(const CallSite& site) {
  const List<Field> pair = pair_fields(site.type(0));
  return pair.empty() ? Type() : site.tree.map_of(pair[0].type, pair[1].type, pair[1].nullable);
}
Mismatch check_entries(const CallSite& site) {
  const List<Field> pair = pair_fields(site.type(0));
  return pair.empty() ? wrong_shape(0, "an array of structs with two fields")
                      : check_key_type(pair[0].type, 0, site.dialect);
}

Mismatch check_delimiters(const CallSite& site) {
  return site.dialect.has(kMapDelimitersAreConstant) ? constant_from(site, 1) : Mismatch{};
}

Type concatenated_type(const CallSite& site) {
  return site.count() == 0 ? kTextMap : merged_argument_type(site);
}

Mismatch check_concatenated(const CallSite& site) {
  if (!all_of(site.types(), [](Type type) { return type.is_map(); }))
    return {&mismatch::kNotAllMaps};
  const Mismatch found = same_argument_types(site);
  return found ? found : check_key_type(site.type(0).key(), 0, site.dialect);
}

Type keys_type(const CallSite& site) { return site.tree.array_of(site.type(0).key()); }
Type values_type(const CallSite& site) { return site.tree.array_of(site.type(0).value()); }

Type entries_type(const CallSite& site) {
  const Type map = site.type(0);
  return site.tree.array_of(
      site.tree.struct_of({{"key", map.key(), false}, {"value", map.value(), map.contains_null()}}),
      false);
}

std::vector<ExpectedType> map_and_sought_key(const CallSite& site) {
  const Type map = site.type(0);
  if (!map.is_map() || site.type(1).is_null()) return {};
  const Type key = wider_entry_type(map.key(), site.type(1), site.tree);
  if (!key) return {};
  return {site.tree.map_of(key, map.value(), map.contains_null()), key};
}

Mismatch check_sought_key(const CallSite& site) {
  if (site.type(1).is_null()) return {&mismatch::kUntypedNull, 1};
  if (!site.type(0).is_map() || !site.tree.same_type(site.type(0).key(), site.type(1))) {
    return {&mismatch::kKeyTypeDiffers};
  }
  return orderable_argument<1>(site);
}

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

Value text_to_map(Arguments& in) {
  if (in.text(1).empty() || in.text(2).empty()) unknown("str_to_map with an empty delimiter");
  const Regex between_key_and_value(in.text(2), in.evaluator);
  ValueVector entries;
  for (const std::string_view entry : Regex(in.text(1), in.evaluator).split(in.text(0), -1)) {
    const auto parts = between_key_and_value.split(entry, 2);
    entries.push_back(Value::of_text(parts[0]));
    entries.push_back(parts.size() > 1 ? Value::of_text(parts[1]) : Value());
  }
  return make_map(entries, in.result, in.evaluator);
}

Value map_of_arguments(Arguments& in) { return make_map(in.all(), in.result, in.evaluator); }
Value map_from_entries(Arguments& in) { return joined(in.items(0), in); }
Value map_concat(Arguments& in) { return joined(in.all(), in); }

constexpr Function map_view(std::string_view name, Fn id, ResultType result, Computation compute) {
  return {.name = name,
          .id = id,
          .parameters = {Map},
          .result = result,
          .traits = kStrictNullIntolerant,
          .compute = compute,
          .example = "map('a', 1, 'b', 2)"};
}

constexpr Function kMapRows[] = {
    {.name = "map",
     .id = Fn::CreateMap,
     .parameters = {optional(Any)},
     .result = map_type,
     .nulls = Nulls::Never,
     .traits = Trait::Variadic,
     .expects = expects_nothing,
     .check = check_map,
     .compute = {map_of_arguments, OnNull::Ask},
     .example = "'a', 1, 'b', 2"},
    {.name = "map_from_arrays",
     .id = Fn::MapFromArrays,
     .parameters = {Array, Array},
     .result = paired_type,
     .traits = kStrictNullIntolerant,
     .check = check_key_array,
     .compute = from_arrays,
     .example = "array(1, 2), array('a', 'b')"},
    {.name = "map_from_entries",
     .parameters = {Any},
     .result = from_entries_type,
     .traits = Trait::NullIntolerant,
     .check = check_entries,
     .nullable = null_if_any_element,
     .compute = map_from_entries,
     .example = "array(('a', 1), ('b', 2))"},
    {.name = "str_to_map",
     .parameters = {String, defaulted(String, string_default<",">),
                    defaulted(String, string_default<":">)},
     .result = kTextMap,
     .traits = kStrictNullIntolerant,
     .precheck = check_delimiters,
     .compute = text_to_map,
     .example = "'a:1,b:2'"},
    {.name = "map_concat",
     .id = Fn::MapConcat,
     .parameters = {optional(Map)},
     .result = concatenated_type,
     .traits = Trait::Variadic | Trait::NeverConstant,
     .expects = expects_nothing,
     .check = check_concatenated,
     .compute = map_concat,
     .example = "map('a', 1), map('b', 2)"},
    map_view("map_keys", Fn::MapKeys, keys_type, every_other<0>),
    map_view("map_values", Fn::MapValues, values_type, every_other<1>),
    map_view("map_entries", Fn::None, entries_type, entries_of).limited_to(since(v3_0)),
    {.name = "map_contains_key",
     .releases = since(v3_3),
     .parameters = {Map, Any},
     .result = kBoolean,
     .nulls = Nulls::Always,
     .traits = Trait::NeverConstant,
     .expects = map_and_sought_key,
     .precheck = check_sought_key,
     .compute = contains_key,
     .example = "map('a', 1), 'a'"},
};

}  // namespace

Family map_functions() { return family_of<kMapRows>(); }

}  // namespace sqlexplain::rows
