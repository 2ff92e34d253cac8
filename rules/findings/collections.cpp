// Maps and arrays.

#include <unordered_set>

#include "dialect/behaviors.hpp"
#include "dialect/collection_settings.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// Spark is built with Scala 2.13, whose hash sets have another order.
constexpr Behavior kSetsHaveNewOrder{since(v4_0)};

bool may_repeat_key(const Place& place, Detection& /*found*/) {
  if (!is_call(place.expr, Fn::CreateMap)) {
    return !is_call(place.expr, Fn::MapConcat) || place.arguments().size() > 1;
  }
  if (place.arguments().size() <= 2) return false;
  std::unordered_set<std::size_t> keys;
  for (std::size_t i = 0; i < place.arguments().size(); i += 2) {
    const std::optional<Value> key = place.facts.constant(place.argument(i));
    if (!key || !keys.insert(key->hash()).second) return true;
  }
  return false;
}

bool has_key_policy(const Dialect& dialect, std::string_view policy) {
  return dialect.has(behavior::kMapKeysAreUnique) &&
         dialect.value(setting::kMapKeyDedupPolicy) == policy;
}

bool test_may_be_null(const Place& place, Detection& found) {
  if (fallback_of(place) == Value::of_boolean(false)) return false;
  if (!place.argument(0)->nullable) {
    found.offer(wrapped(place.expr, "coalesce({0}, false)", true));
  }
  const auto* test = place.argument(1)->as<Lambda>();
  const bool filters = place.consumer == nullptr && place.op->is<Filter>();
  return test != nullptr && test->body->nullable && !filters;
}

/// The comparator that Spark supplies sorts NULL last.
bool compares_to_null(const Place& place, Detection& /*found*/) {
  const auto* comparator = place.arguments().back()->as<Lambda>();
  return comparator != nullptr && comparator->body->nullable &&
         written_arguments(place.expr).size() > 1;
}

bool names_null_type(const Place& place, Detection& /*found*/) {
  return contains_kind(place.argument(0)->type, TypeKind::Null) &&
         place.dialect.spell(behavior::kNullTypeName) != place.other.spell(behavior::kNullTypeName);
}

bool inserts_from_end(const Place& place, Detection& found) {
  const ExprRef index = place.argument(1);
  if (const auto position = place.facts.constant(index);
      position && position->integer() < 0 &&
      !place.dialect.enabled(setting::kNegativeIndexInArrayInsert)) {
    found.offer(Edit{as_written(index)->span, std::to_string(position->integer() - 1), {}, false});
  }
  return place.facts.may_be(index, [](const Value& position) { return position.integer() < 0; });
}

bool is_collected_set(ExprRef array, const ValueFacts& facts) {
  return array->type.is_array() && any_of(facts.choices(array), [](ExprRef source) {
           return is_call_of(source, "collect_set");
         });
}

bool reads_set_in_order(const Place& place, Detection& found) {
  constexpr std::string_view kOrderedReaders[] = {
      "concat_ws",  "array_join", "element_at", "slice", "array_position",
      "arrays_zip", "to_json",    "posexplode", "hash",  "xxhash64"};
  if (!is_call(place.expr, Fn::ArrayItem) && !contains(kOrderedReaders, place.function()))
    return false;
  for (const ExprRef argument : place.arguments()) {
    if (!is_collected_set(without_casts(argument), place.facts)) continue;
    found.offer(wrapped(argument, "sort_array({0})", false));
    return true;
  }
  return false;
}

bool gives_set(const Place& place, Detection& /*found*/) {
  return place.consumer == nullptr && is_call_of(place.expr->children[0], "collect_set");
}

constexpr InlineList<std::string_view, 8> kMapBuilders{"map", "map_from_arrays", "map_from_entries",
                                                       "map_concat", "str_to_map"};

constexpr FindingKind kCollectionRows[] = {
    {.code = "duplicate-map-key",
     .impact = MayFail,
     .summary = "From 3.0, building a map with the same key twice fails.",
     .example = {v2_4, v3_2, "SELECT map(a, 1, b, 2)[a] FROM VALUES ('k', 'k') t(a, b)"},
     .present = [](const Dialect& spark) { return has_key_policy(spark, "EXCEPTION"); },
     .remedy = {&setting::kMapKeyDedupPolicy, "LAST_WIN"},
     .functions = kMapBuilders,
     .consequence = "a repeated key is accepted on {1}, but fails on {0}",
     .applies = may_repeat_key},
    {.code = "last-map-key-wins",
     .impact = Changes,
     .summary =
         "2.4 keeps both entries of a repeated key, and a lookup finds the first. The policy "
         "LAST_WIN keeps only the last.",
     .example = {v2_4, v3_2,
                 "SET spark.sql.mapKeyDedupPolicy=LAST_WIN;\n"
                 "SELECT map(a, 1, b, 2)[a] FROM VALUES ('k', 'k') t(a, b)"},
     .present = [](const Dialect& spark) { return has_key_policy(spark, "LAST_WIN"); },
     .functions = kMapBuilders,
     .consequence = "a repeated key has its first value on {1}, and its last on {0}",
     .applies = may_repeat_key},
    {.code = "exists-gives-null",
     .impact = Changes,
     .summary = "From 3.0, exists is NULL if no element passes and the test is NULL for one.",
     .example = {v2_4, v3_2, "SELECT exists(a, x -> x = 2) FROM VALUES (array(1, NULL)) t(a)"},
     .present = enabled<setting::kThreeValuedExists>,
     .remedy = {&setting::kThreeValuedExists},
     .functions = {"exists"},
     .consequence = "an array with a NULL and no match gives false on {1}, and NULL on {0}",
     .applies = test_may_be_null},
    {.code = "null-comparison",
     .impact = MayFail,
     .summary = "From 3.2, array_sort fails if its comparator gives NULL.",
     .example = {v3_1, v3_2,
                 "SELECT array_sort(a, (l, r) -> l - r) FROM VALUES (array(2, NULL)) t(a)"},
     .present = disabled<setting::kNullComparisonInArraySort>,
     .remedy = {&setting::kNullComparisonInArraySort},
     .functions = {"array_sort"},
     .consequence = "a comparison that gives NULL counts as equal on {1}, but fails on {0}",
     .applies = compares_to_null},
    {.code = "array-insert-from-end",
     .impact = Changes,
     .summary =
         "From 3.5, array_insert at the index -1 appends. 3.4 inserts before the last element.",
     .example = {v3_4, v3_5, "SELECT array_insert(a, -1, 9) FROM VALUES (array(1, 2)) t(a)"},
     .present = disabled<setting::kNegativeIndexInArrayInsert>,
     .remedy = {&setting::kNegativeIndexInArrayInsert},
     .functions = {"array_insert"},
     .consequence = "9 at the index -1 of [1, 2] gives [1, 9, 2] on {1}, and [1, 2, 9] on {0}",
     .applies = inserts_from_end},
    {.code = "set-order-used",
     .impact = Changes,
     .summary =
         "From 4.0, collect_set gives its elements in another order, which shows once they "
         "are joined, hashed or picked by position. sort_array gives one order on all releases.",
     .example =
         {v3_5, v4_1,
          "SELECT concat_ws(',', collect_set(s)) FROM VALUES ('red'), ('blue'), ('old') t(s)"},
     .present = has<kSetsHaveNewOrder>,
     .consequence = "this depends on the order of collect_set, which differs between {1} and {0}",
     .applies = reads_set_in_order},
    {.code = "set-order",
     .impact = Corner,
     .summary = "From 4.0, collect_set gives its elements in another order. That matters only to "
                "what reads the column.",
     .example = {v3_5, v4_1, "SELECT collect_set(s) FROM VALUES ('red'), ('blue'), ('old') t(s)"},
     .present = has<kSetsHaveNewOrder>,
     .node = ExprKind::AggregateCall,
     .consequence = "the order of the elements differs between {1} and {0}",
     .applies = gives_set},
    {.code = "null-type-name",
     .impact = Changes,
     .summary = "From 3.2, the type of an untyped NULL is called void.",
     .example = {v3_1, v3_2, "SELECT typeof(NULL)"},
     .functions = {"typeof"},
     .consequence = "the name of the null type differs between {1} and {0}",
     .applies = names_null_type},
};

}  // namespace

List<FindingKind> collection_findings() { return kCollectionRows; }

}  // namespace sqlexplain
