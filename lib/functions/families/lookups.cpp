// Functions that read one entry of an array or a map, or count the entries.
#include "dialect/behaviors.hpp"
#include "dialect/runtime_behaviors.hpp"
#include "eval/maps.hpp"
#include "eval/numbers.hpp"
#include "functions/collection_rows.hpp"
#include "types/value_text.hpp"

namespace sqlexplain::rows {
namespace {

/// In ANSI mode, looking up a key that a map lacks fails.
constexpr Behavior kMissingKeyFails{between(v3_1, v3_4)};

/// A plan shows whether `size` gives -1 for NULL.
constexpr Behavior kSizeShowsNullHandling{since(v3_0)};
/// An array subscript is not nullable where its element is known not to be.
constexpr Behavior kConstantIndexKnowsNulls{since(v3_0)};

constexpr std::string_view kSubscript = "{0}[{1}]";

/// Whether the element at a constant index may be NULL. The elements are those written.
using ElementIsNullable = bool (*)(Exprs elements, std::int64_t index, bool strict);

bool nullable_from_zero(Exprs elements, std::int64_t index, bool strict) {
  const auto position = static_cast<std::size_t>(index);
  return position < elements.size() ? elements[position]->nullable : !strict;
}

bool nullable_from_one(Exprs elements, std::int64_t index, bool strict) {
  if (index == 0) return false;
  const auto count = static_cast<std::int64_t>(elements.size());
  return nullable_from_zero(elements, index > 0 ? index - 1 : count + index, strict);
}

/// A strict lookup fails where the index is out of bounds, instead of giving NULL.
bool picked_nullable(const CallSite& site, bool strict, ElementIsNullable element_is_nullable) {
  const ExprRef index = site.argument(1);
  strict = strict && site.dialect.has(behavior::kAnsiChecksIndexes);
  if (!site.type(0).is_array() || !site.dialect.has(kConstantIndexKnowsNulls)) return true;
  if (!index->foldable || index->nullable) return !strict || site.type(0).contains_null();
  ExprRef array = site.argument(0);
  if (const auto* field = array->as<GetField>();
      field != nullptr && field->child->type.is_array()) {
    array = field->child;
    if (array->type.element().fields()[field->ordinal].nullable) return true;
  }
  if (!is_call(array, Fn::CreateArray) || !index->type.is_integral()) return true;
  return element_is_nullable(array->children, constant_value(site, 1).integer(), strict);
}

bool item_nullable(const CallSite& site) {
  return picked_nullable(site, site.dialect.ansi(), nullable_from_zero);
}

Type map_value_type(const CallSite& site) { return site.type(0).value(); }
std::vector<ExpectedType> map_and_key(const CallSite& site) { return {Map, site.type(0).key()}; }

bool null_has_size(const Dialect& dialect) {
  return dialect.enabled(setting::kSizeOfNull) && !dialect.ansi();
}
bool size_nullable(const CallSite& site) {
  return site.argument(0)->nullable && !null_has_size(site.dialect);
}

void print_size(Printer& printer, const Call& call) {
  printer.format("{name}({0}", call);
  if (printer.is_plan() && printer.dialect.has(kSizeShowsNullHandling)) {
    (printer << ", ").flag(null_has_size(printer.dialect));
  }
  printer << ")";
}

Type entry_type(const CallSite& site) {
  return site.type(0).is_map() ? site.type(0).value() : site.type(0).element();
}

std::vector<ExpectedType> collection_and_key(const CallSite& site) {
  const Type collection = site.type(0);
  const Type key = site.type(1);
  if (collection.is_array() && key.is_integral() && key != kLong) return {collection, kInt};
  if (!collection.is_map()) return {};
  const Type common = tightest_entry_type(collection.key(), key, site.tree);
  if (!common) return {};
  return {site.tree.map_of(common, collection.value(), collection.contains_null()), common};
}

Mismatch check_element_at(const CallSite& site) {
  const Type collection = site.type(0);
  if (collection.is_array()) return site.type(1) == kInt ? Mismatch{} : wrong_type(1, kInt);
  if (!collection.is_map()) return wrong_type(0, Alternatives{Array, Map});
  if (!site.tree.same_type(collection.key(), site.type(1))) return {&mismatch::kKeyTypeDiffers};
  return orderable_argument<1>(site);
}

bool element_nullable(const CallSite& site) {
  const bool strict = site.dialect.ansi();
  if (!site.type(0).is_map()) return picked_nullable(site, strict, nullable_from_one);
  return !strict || !site.dialect.has(kMissingKeyFails) || site.type(0).contains_null();
}
bool tried_element_nullable(const CallSite& site) {
  return picked_nullable(site, false, nullable_from_one);
}
bool gotten_nullable(const CallSite& site) {
  return picked_nullable(site, false, nullable_from_zero);
}

Value size(Arguments& in) {
  if (!in.is_null(0))
    return Value::of_integer(std::ssize(in.items(0)) / (in.type(0).is_map() ? 2 : 1));
  return null_has_size(in.dialect) ? Value::of_integer(-1) : Value();
}

Value item_at(Arguments& in, std::int64_t position, const ErrorKind& missing, bool lenient) {
  const Values items = in.items(0);
  if (static_cast<std::size_t>(position) < items.size())
    return items[static_cast<std::size_t>(position)];
  if (lenient || !in.dialect.has(behavior::kAnsiChecksIndexes)) return {};
  return in.null_or_fail(missing, {std::to_string(in.integer(1)), std::to_string(items.size())});
}

template <bool Lenient>
Value array_item(Arguments& in) {
  return item_at(in, static_cast<std::int32_t>(in.integer(1)), error::kArrayIndex, Lenient);
}

Value map_value(Arguments& in) {
  if (const auto value = find_in_map(in.items(0), in[1], in.type(0), in.evaluator)) return *value;
  if (!in.dialect.has(kMissingKeyFails)) return {};
  return in.null_or_fail(error::kMissingMapKey, {literal_sql(in[1], in.type(1), in.dialect)});
}

template <bool Lenient>
Value element_at(Arguments& in) {
  if (in.type(0).is_map()) return map_value(in);
  const std::int64_t index = signed_position(in.integer(1));
  if (index == 0) fail(error::kIndexOfZero);
  return item_at(in, index > 0 ? index - 1 : index + std::ssize(in.items(0)), error::kElementIndex,
                 Lenient);
}

constexpr Function element_lookup(Spelling plan, bool (*nullable)(const CallSite&)) {
  return {.name = "element_at",
          .parameters = {one_of(Array, Map), Any},
          .result = entry_type,
          .traits = Trait::NullIntolerant,
          .plan = plan,
          .expects = collection_and_key,
          .precheck = check_element_at,
          .nullable = nullable,
          .compute = element_at<false>,
          .example = "array('a', 'b'), 1"};
}

constexpr Function kLenientElementAt = [] {
  Function row = element_lookup("{name}({*}, None, false)", tried_element_nullable);
  row.label = row.name;
  row.name = "element_or_null";
  row.releases = since(v3_3);
  row.compute = element_at<true>;
  row.traits = Trait::Internal | Trait::NullIntolerant;
  return row;
}();

ExprRef lenient_element_at(Tree& tree, Exprs arguments) {
  return make_call(tree, kLenientElementAt, arguments);
}

Mismatch check_is_array(const CallSite& site) {
  return site.type(0).is_array() ? Mismatch{} : wrong_type(0, Array);
}

constexpr Function kLenientSubscript{.name = "get",
                                     .parameters = {Any, Integral},
                                     .result = element_of_argument<0>,
                                     .traits = kStrictNullIntolerant,
                                     .plan = kSubscript,
                                     .sql = kSubscript,
                                     .check = check_is_array,
                                     .nullable = gotten_nullable,
                                     .compute = array_item<true>};

ExprRef lenient_subscript(Tree& tree, Exprs arguments) {
  return make_call(tree, kLenientSubscript, arguments);
}

std::vector<ExpectedType> array_and_index(const CallSite& site) {
  if (!site.type(0).is_array()) return {};
  return {Array, Int};
}

constexpr Function kLookupRows[] = {
    {.name = "[index]",
     .id = Fn::ArrayItem,
     .parameters = {Any, Integral},
     .result = element_of_argument<0>,
     .traits = Trait::Internal | Trait::StrictInputs | Trait::NullIntolerant,
     .plan = kSubscript,
     .sql = kSubscript,
     .nullable = item_nullable,
     .compute = array_item<false>},
    {.name = "[key]",
     .id = Fn::MapValue,
     .parameters = {Map, Any},
     .result = map_value_type,
     .nulls = Nulls::Always,
     .traits = Trait::Internal | Trait::NullIntolerant,
     .plan = kSubscript,
     .sql = kSubscript,
     .expects = map_and_key,
     .check = orderable_argument<1>,
     .compute = map_value},
    {.name = "size",
     .id = Fn::Size,
     .synonyms = {{"cardinality", kEveryRelease, since(v3_0)}},
     .parameters = {one_of(Array, Map)},
     .result = kInt,
     .traits = Trait::StrictInputs,
     .nullable = size_nullable,
     .print = print_size,
     .compute = {size, OnNull::Ask},
     .example = "array(3, 1, 2)"},
    {.name = "array_size",
     .releases = since(v3_3),
     .parameters = {Array},
     .result = kInt,
     .traits = Trait::NeverConstant,
     .compute = size,
     .example = "array(3, 1, 2)"},
    element_lookup(Spelling("{name}({*})")
                       .from(v3_1, "{name}({*}, {ansi})")
                       .from(v3_3, "{name}({*}, None, {ansi})"),
                   element_nullable),
    kLenientElementAt,
    {.name = "try_element_at",
     .releases = since(v3_3),
     .parameters = {one_of(Array, Map), Any},
     .replacement = lenient_element_at,
     .example = "array('a', 'b'), 1"},
    {.name = "get",
     .releases = between(v3_4, v4_1),
     .parameters = {Array, Integral},
     .replacement = lenient_subscript,
     .example = "array('a', 'b'), 1"},
    {.name = "get",
     .releases = since(v4_1),
     .parameters = {Array, Int},
     .result = element_of_argument<0>,
     .expects = array_and_index,
     .precheck = check_is_array,
     .nullable = gotten_nullable,
     .compute = array_item<true>,
     .example = "array('a', 'b'), 1"},
};

}  // namespace

Family lookup_functions() { return family_of<kLookupRows>(); }

}  // namespace sqlexplain::rows
