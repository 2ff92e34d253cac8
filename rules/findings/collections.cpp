// Maps, arrays, JSON and CSV.

#include <unordered_set>

#include "dialect/behaviors.hpp"
#include "dialect/collection_settings.hpp"
#include "dialect/format_settings.hpp"
#include "dialect/runtime_settings.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// How `schema_of_json` and `schema_of_csv` spell a field.
constexpr Spelling kInferredSchemaText =
    Spelling("struct<a:int>").from(v3_0, "STRUCT<`a`: INT>").from(v3_4, "STRUCT<a: INT>");
/// `from_json` gives a struct of what it could read from a bad record, and not NULL.
constexpr Behavior kBadJsonGivesStruct{since(v3_0)};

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

bool reads_struct(const Place& place, Detection& /*found*/) { return place.expr->type.is_struct(); }

bool reads_nested_value(const Place& place, Detection& /*found*/) {
  return any_of(place.expr->type.fields(), [](const Field& part) { return part.type.is_nested(); });
}

bool writes_null_json_field(const Place& place, Detection& /*found*/) {
  return contains_kind(place.argument(0)->type, TypeKind::Struct);
}

bool writes_null_field(const Place& place, Detection& /*found*/) {
  return any_of(place.argument(0)->type.fields(),
                [](const Field& field) { return field.nullable; });
}

bool spells_schema_differently(const Place& place, Detection& /*found*/) {
  return place.dialect.spell(kInferredSchemaText) != place.other.spell(kInferredSchemaText);
}

bool names_null_type(const Place& place, Detection& /*found*/) {
  return contains_kind(place.argument(0)->type, TypeKind::Null) &&
         place.dialect.spell(behavior::kNullTypeName) != place.other.spell(behavior::kNullTypeName);
}

constexpr InlineList<std::string_view, 8> kMapBuilders{"map", "map_from_arrays", "map_from_entries",
                                                       "map_concat", "str_to_map"};

constexpr FindingKind kRows[] = {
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
    {.code = "bad-json-record",
     .impact = Changes,
     .summary = "From 3.0, from_json gives a struct of the fields that it could read from a bad "
                "record. 2.4 gives NULL.",
     .example = {v2_4, v3_2, "SELECT from_json(s, 'a INT') FROM VALUES ('oops') t(s)"},
     .present = has<kBadJsonGivesStruct>,
     .functions = {"from_json"},
     .consequence = "a bad record is NULL on {1}, and a struct with NULL fields on {0}",
     .applies = reads_struct},
    {.code = "bad-nested-json",
     .impact = Changes,
     .summary = "From 3.5, a bad field inside a nested JSON value leaves the other fields alone.",
     .example = {v3_2, v3_5,
                 "SELECT from_json(s, 'a STRUCT<x: INT, y: INT>') "
                 R"(FROM VALUES ('{"a": {"x": "?", "y": 1}}') t(s))"},
     .present = enabled<setting::kPartialJsonResults>,
     .remedy = {&setting::kPartialJsonResults},
     .functions = {"from_json"},
     .consequence = "one bad inner field makes its whole struct NULL on {1}, but not on {0}",
     .applies = reads_nested_value},
    {.code = "json-null-field",
     .impact = Changes,
     .summary = "2.4 ignores the setting that makes to_json write NULL fields.",
     .example = {v2_4, v3_2,
                 "SET spark.sql.jsonGenerator.ignoreNullFields=false;\n"
                 "SELECT to_json(struct(a, b)) FROM VALUES (1, 1), (NULL, 2) t(a, b)"},
     .present = disabled<setting::kJsonOmitsNullFields>,
     .remedy = {&setting::kJsonOmitsNullFields},
     .functions = {"to_json"},
     .consequence = "a NULL field is left out on {1}, and written on {0}",
     .applies = writes_null_json_field},
    {.code = "csv-null",
     .impact = Changes,
     .summary = R"(From 3.3, to_csv writes nothing for NULL. Earlier releases write "".)",
     .example = {v3_2, v3_5, "SELECT to_csv(struct(a, b)) FROM VALUES (1, 1), (NULL, 2) t(a, b)"},
     .present = disabled<setting::kCsvQuotesNull>,
     .remedy = {&setting::kCsvQuotesNull},
     .functions = {"to_csv"},
     .consequence = R"(a NULL field is "" on {1}, and empty on {0})",
     .applies = writes_null_field},
    {.code = "inferred-schema-text",
     .impact = Changes,
     .summary =
         "The text from schema_of_json and schema_of_csv is spelled in three ways: on 2.4, up "
         "to 3.2, and later.",
     .example = {v3_2, v3_5, R"(SELECT schema_of_json('{"a": 1}'))"},
     .functions = {"schema_of_json", "schema_of_csv"},
     .consequence = "letter case and backquotes in the text differ between {1} and {0}",
     .applies = spells_schema_differently},
    {.code = "null-type-name",
     .impact = Changes,
     .summary = "From 3.2, the type of an untyped NULL is called void.",
     .example = {v3_1, v3_2, "SELECT typeof(NULL)"},
     .functions = {"typeof"},
     .consequence = "the name of the null type differs between {1} and {0}",
     .applies = names_null_type},
};

}  // namespace

List<FindingKind> collection_findings() { return kRows; }

}  // namespace sqlexplain
