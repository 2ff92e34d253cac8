// Functions that read and write JSON and CSV.

#include "base/text.hpp"
#include "dialect/format_settings.hpp"
#include "dialect/runtime_settings.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// How `schema_of_json` and `schema_of_csv` spell a field.
constexpr Spelling kInferredSchemaText =
    Spelling("struct<a:int>").from(v3_1, "STRUCT<`a`: INT>").from(v3_3, "STRUCT<a: INT>");
/// `from_json` gives a struct of what it could read from a bad record, and not NULL.
constexpr Behavior kBadJsonGivesStruct{since(v3_0)};
/// Text that does not match a given dateFormat or timestampFormat is not read as a cast would.
constexpr Behavior kGivenFormatsAreBinding{since(v3_4)};
/// JSON may spell an infinite number "+INF", "-INF" or "+Infinity".
constexpr Behavior kJsonReadsQuotedInfinity{since(v3_3)};
/// A quoted name in a JSON path may have a question mark.
constexpr Behavior kJsonPathsTakeQuestionMarks{since(v4_0)};
/// A bad field leaves the others alone even in the last or only nested value of a record.
constexpr Behavior kPartialResultsAreComplete{since(v3_5)};
/// `to_csv` writes nested and binary values as a result shows them, and not as Java does.
constexpr Behavior kCsvShowsNestedValues{since(v4_0)};
/// `to_json` knows the option sortKeys.
constexpr Behavior kJsonKeysCanBeSorted{since(v4_2)};

bool reads_struct(const Place& place, Detection& /*found*/) { return place.expr->type.is_struct(); }

bool reads_nested_value(const Place& place, Detection& /*found*/) {
  const bool is_partial = place.dialect.enabled(setting::kPartialJsonResults);
  return (is_partial != place.other.enabled(setting::kPartialJsonResults) ||
          (is_partial && place.differs_in(kPartialResultsAreComplete))) &&
         any_of(place.expr->type.fields(), [](const Field& part) { return part.type.is_nested(); });
}

bool writes_nested_field(const Place& place, Detection& /*found*/) {
  return any_of(place.argument(0)->type.fields(),
                [](const Field& field) { return field.type.is_nested() || field.type == kBinary; });
}

bool sorts_keys(const Place& place, Detection& /*found*/) {
  return equals_ignoring_case(format_option(place.expr, "sortKeys").value_or(""), "true");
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

bool reads_with_format(const Place& place, Detection& /*found*/) {
  const auto has_format = [&](TypeKind kind, std::string_view option) {
    return contains_kind(place.expr->type, kind) && format_option(place.expr, option);
  };
  return !format_option(place.expr, "enableDateTimeParsingFallback") &&
         (has_format(TypeKind::Date, "dateFormat") ||
          has_format(TypeKind::Timestamp, "timestampFormat"));
}

bool reads_quoted_infinity(const Place& place, Detection& found) {
  const auto is_rare = [](std::string_view text) {
    return any_of(Names{"INF\"", "\"+Infinity"},
                  [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
  };
  return has_floating_part(place.expr->type) && may_meet_rare_text(place, is_rare, found);
}

bool has_question_mark(const Place& place, Detection& /*found*/) {
  const std::string_view path = place.text(1).value_or("");
  for (std::size_t open = path.find("['"); open != std::string_view::npos;
       open = path.find("['", open + 1)) {
    if (path.find('?', open) < path.find("']", open)) return true;
  }
  return false;
}

constexpr FindingKind kFormatRows[] = {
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
     .summary = "From 3.4, and in more places from 3.5, a bad field inside a nested JSON value "
                "leaves the other fields alone.",
     .example = {v3_2, v3_5,
                 "SELECT from_json(s, 'a STRUCT<x: INT, y: INT>') "
                 R"(FROM VALUES ('{"a": {"x": "?", "y": 1}}') t(s))"},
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
    {.code = "csv-nested-text",
     .impact = Changes,
     .summary = "From 4.0, to_csv writes the content of an array, a map, a struct or a binary "
                "value. Earlier releases write what Java calls it.",
     .example = {v3_5, v4_1, "SELECT to_csv(struct(map('a', id))) FROM range(1)"},
     .present = has<kCsvShowsNestedValues>,
     .functions = {"to_csv"},
     .consequence = "a nested or binary field has one text on {1}, and another on {0}",
     .applies = writes_nested_field},
    {.code = "json-sorted-keys",
     .impact = Changes,
     .summary = "Before 4.2, to_json ignores the option sortKeys.",
     .example = {v4_1, v4_2,
                 "SELECT to_json(struct(id AS b, id AS a), map('sortKeys', 'true')) FROM range(1)"},
     .present = has<kJsonKeysCanBeSorted>,
     .functions = {"to_json"},
     .consequence = "the keys keep their order on {1}, and are sorted on {0}",
     .applies = sorts_keys},
    {.code = "inferred-schema-text",
     .impact = Changes,
     .summary =
         "The text from schema_of_json and schema_of_csv is spelled in three ways: up to 3.0, up "
         "to 3.2, and later.",
     .example = {v3_2, v3_5, R"(SELECT schema_of_json('{"a": 1}'))"},
     .functions = {"schema_of_json", "schema_of_csv"},
     .consequence = "letter case and backquotes in the text differ between {1} and {0}",
     .applies = spells_schema_differently},
    {.code = "date-format-is-binding",
     .impact = Changes,
     .summary = "From 3.4, from_json and from_csv give NULL for text that does not match the "
                "dateFormat or timestampFormat. Earlier releases then try the standard form.",
     .example = {v3_3, v3_5,
                 "SELECT from_json(s, 'd DATE', map('dateFormat', 'dd/MM/yyyy')).d "
                 R"(FROM VALUES ('{"d": "2021-03-04"}') t(s))"},
     .present = has<kGivenFormatsAreBinding>,
     .functions = {"from_json", "from_csv"},
     .consequence = "'2021-03-04' is read whatever the format on {1}, and is NULL on {0}",
     .applies = reads_with_format},
    {.code = "json-infinity",
     .impact = Corner,
     .summary = R"(From 3.3, from_json reads "+INF", "-INF" and "+Infinity" as numbers.)",
     .example = {v3_2, v3_3,
                 R"(SELECT from_json(s, 'v DOUBLE').v FROM VALUES ('{"v": "+INF"}') t(s))"},
     .present = has<kJsonReadsQuotedInfinity>,
     .functions = {"from_json"},
     .consequence = R"("+INF" is NULL on {1}, and Infinity on {0})",
     .applies = reads_quoted_infinity},
    {.code = "json-path-question-mark",
     .impact = Changes,
     .summary = "Before 4.0, a JSON path with a question mark in a quoted name finds nothing.",
     .example = {v3_5, v4_1,
                 R"sql(SELECT get_json_object(s, "$['ok?']") FROM VALUES ('{"ok?": 1}') t(s))sql"},
     .present = has<kJsonPathsTakeQuestionMarks>,
     .functions = {"get_json_object"},
     .consequence = "this path gives NULL on {1}, and the field's value on {0}",
     .applies = has_question_mark},
};

}  // namespace

List<FindingKind> format_findings() { return kFormatRows; }

}  // namespace sqlexplain
