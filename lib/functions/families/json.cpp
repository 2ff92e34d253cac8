#include "base/text.hpp"
#include "diagnostics/format_errors.hpp"
#include "eval/inferred_types.hpp"
#include "eval/record_converter.hpp"
#include "functions/format_arguments.hpp"
#include "types/scanner.hpp"

namespace sqlexplain::rows {
namespace {

/// `from_json` checks that the maps in its schema have string keys.
constexpr Behavior kJsonKeysChecked{since(v3_3)};
/// `to_json` writes intervals.
constexpr Behavior kIntervalsInJson{since(v3_0)};

using JsonKind = JsonValue::Kind;

bool is_json_shaped(Type type) { return type.is_nested() || type == kVariant; }

Mismatch check_json_schema(const CallSite& site) {
  const Type schema = site.call.type_argument;
  if (!is_json_shaped(schema)) return {&mismatch::kNotJsonShaped};
  if (site.dialect.has(kJsonKeysChecked) && !has_only_string_keys(schema)) {
    return {&mismatch::kJsonKeyType};
  }
  return {};
}

void print_from_json(Printer& printer, const Call& call) {
  if (printer.is_plan() || !call.type_argument.is_map()) return print_conversion(printer, call);
  printer << "entries";
}

/// Only a NULL is given a type.
std::vector<ExpectedType> written_value(const CallSite& site) {
  return {site.type(0).is_null() ? Array : Any};
}

Mismatch check_json_input(const CallSite& site) {
  if (!is_json_shaped(site.type(0))) return {&mismatch::kNotJsonShaped};
  if (contains_kind(site.type(0), TypeKind::CalendarInterval) &&
      !site.dialect.has(kIntervalsInJson)) {
    return {&mismatch::kNoJsonForm};
  }
  return {};
}

Type tuple_type(const CallSite& site) {
  std::vector<Field> fields;
  for (std::size_t i = 1; i < site.count(); ++i) {
    fields.push_back({site.tree.arena.keep("c" + std::to_string(i - 1)), kString});
  }
  return site.tree.array_of(site.tree.struct_of(fields));
}

Mismatch check_tuple(const CallSite& site) {
  if (site.count() < 2) return wrong_count("at least two arguments");
  for (std::size_t i = 0; i < site.count(); ++i) {
    if (!site.type(i).is_string()) return {&mismatch::kNotAllStrings, i};
  }
  return {};
}

Value from_json(Arguments& in) {
  const Field* corrupt = corrupt_record_field(in);
  auto document = parse_json(in.text(0));
  if (!document || document->kind == JsonKind::Null) unknown_record();
  if (corrupt != nullptr)
    std::erase_if(document->items,
                  [&](const JsonValue& item) { return item.key == corrupt->name; });
  const RecordConverter converter(in);
  const bool wraps = in.result.element().is_struct() && document->kind == JsonKind::Object;
  return wraps ? in.make_items({converter.read(*document, in.result.element())})
               : converter.read(*document, in.result);
}

struct PathStep {
  enum class Kind : std::uint8_t { Field, Index, EveryElement } kind;
  std::string_view name;
  Int128 index = 0;
};

std::optional<PathStep> read_step(Scanner& scanner) {
  if (scanner.skip("[*]")) return PathStep{PathStep::Kind::EveryElement};
  const bool quoted = scanner.skip("['");
  if (quoted || scanner.skip('.')) {
    const std::string_view name =
        quoted ? scanner.take_while([](char c) { return c != '\'' && c != '?'; })
               : scanner.take_while([](char c) { return c != '.' && c != '['; });
    if (name.empty() || name.starts_with('*') || is_blank(name.front()) ||
        (quoted && !scanner.skip("']")))
      unknown("this JSON path");
    return PathStep{PathStep::Kind::Field, name};
  }
  if (!scanner.skip('[')) return std::nullopt;
  const std::string_view digits = scanner.digits(9);
  if (digits.empty() || !scanner.skip(']')) return std::nullopt;
  return PathStep{PathStep::Kind::Index, "", digits_value(digits)};
}

/// Nothing if it is no path.
std::optional<std::vector<PathStep>> read_path(std::string_view text) {
  Scanner scanner(text);
  std::vector<PathStep> path;
  for (bool good = scanner.skip('$'); good;) {
    if (scanner.done()) return path;
    const auto step = read_step(scanner);
    if (step) path.push_back(*step);
    good = step.has_value();
  }
  if (any_of(text, is_blank) || text.size() > 9) unknown("this JSON path");
  return std::nullopt;
}

/// Null if there is no such part. A field that is null counts as absent.
const JsonValue* part_at_step(const JsonValue& value, const PathStep& step) {
  if (step.kind == PathStep::Kind::EveryElement) unknown("a JSON path with several wildcards");
  if (step.kind == PathStep::Kind::Index) {
    return value.kind == JsonKind::Array && step.index < std::ssize(value.items)
               ? &value.items[static_cast<std::size_t>(step.index)]
               : nullptr;
  }
  const JsonValue* found = nullptr;
  for (const JsonValue& field : value.items) {
    if (value.kind != JsonKind::Object || field.key != step.name || field.kind == JsonKind::Null)
      continue;
    if (found != nullptr) unknown("a JSON path through a repeated key");
    found = &field;
  }
  return found;
}

const JsonValue* follow(const JsonValue* value, List<PathStep> path) {
  for (const PathStep& step : path) value = value == nullptr ? nullptr : part_at_step(*value, step);
  return value;
}

/// One match is shown without brackets, but with its quotes.
Value matches_in_elements(const JsonValue& array, List<PathStep> path, Arguments& in) {
  std::vector<std::string> matches;
  for (const JsonValue& element : array.items) {
    if (const JsonValue* match = array.kind == JsonKind::Array ? follow(&element, path) : nullptr)
      matches.push_back(json_text(*match));
  }
  if (matches.empty()) return {};
  return in.make_text(matches.size() == 1 ? matches.front()
                                          : formatted("[{}]", join(matches, ",")));
}

Value get_object(Arguments& in) {
  const auto path = read_path(in.text(1));
  if (!path) return {};
  const auto document = parse_json(in.text(0));
  if (!document) return {};
  if (document->kind != JsonKind::Array && document->kind != JsonKind::Object)
    unknown("a path into a JSON scalar");
  std::size_t plain = 0;
  while (plain < path->size() && (*path)[plain].kind != PathStep::Kind::EveryElement) ++plain;
  const JsonValue* value = follow(&*document, List<PathStep>(*path).take(plain));
  if (value == nullptr) return {};
  if (plain == path->size())
    return in.make_text(value->kind == JsonKind::String ? value->text : json_text(*value));
  if (plain > 0 && (*path)[plain - 1].kind == PathStep::Kind::Index)
    unknown("a wildcard after an index in a JSON path");
  return matches_in_elements(*value, List<PathStep>(*path).drop(plain + 1), in);
}

Value array_length(Arguments& in) {
  const auto document = parse_json(in.text(0));
  return document && document->kind == JsonKind::Array
             ? Value::of_integer(std::ssize(document->items))
             : Value();
}

Value object_keys(Arguments& in) {
  const auto document = parse_json(in.text(0));
  if (!document || document->kind != JsonKind::Object) return {};
  return in.make_items(
      mapped(document->items, [&](const JsonValue& field) { return in.make_text(field.key); }));
}

Value to_json(Arguments& in) { return in.make_text(RecordConverter(in).json(in[0], in.type(0))); }

constexpr Function without_options(Function row) {
  row.parameters = {String};
  row.label = "schemaofjson";
  return row;
}

constexpr Function inspection(std::string_view name, Type result, Computation compute,
                              std::string_view example) {
  return {.name = name,
          .releases = since(v3_1),
          .parameters = {String},
          .result = result,
          .nulls = Nulls::Always,
          .traits = Trait::StrictInputs,
          .compute = compute,
          .example = example};
}

constexpr Function kJsonRows[] = {
    {.name = "from_json",
     .parameters = {String, String, optional(Map)},
     .result = read_type,
     .nulls = Nulls::Always,
     .traits = kConverts | Trait::NoGeneratedCode | Trait::ParsesBySchema,
     .label = Spelling("jsontostructs").from(v3_0, "from_json"),
     .plan = Spelling("{0}, {zone}").from(v4_0, "{0}, {zone}, false"),
     .build = build_reader,
     .precheck = check_json_schema,
     .print = print_from_json,
     .compute = from_json,
     .example = R"('{"id": 7}', 'id INT')"},
    Function{.name = "to_json",
             .parameters = {one_of(Array, Struct, Map), optional(Map)},
             .result = kString,
             .nulls = Nulls::Always,
             .traits = kConverts,
             .label = Spelling("structstojson").from(v3_0, "to_json"),
             .plan = "{0}, {zone}",
             .build = build_with_options,
             .expects = written_value,
             .precheck = check_json_input,
             .print = print_conversion,
             .compute = to_json,
             .example = "named_struct('id', 7)"}
        .with(Trait::NoGeneratedCode, before(v4_0)),
    without_options(schema_inference("schema_of_json", before(v3_0), schema_of<infer_json_type>,
                                     R"('{"id": 7}')")),
    schema_inference("schema_of_json", since(v3_0), schema_of<infer_json_type>, R"('{"id": 7}')"),
    Function{.name = "get_json_object",
             .parameters = {String, String},
             .result = kString,
             .nulls = Nulls::Always,
             .traits = Trait::StrictInputs,
             .compute = get_object,
             .example = R"('{"id": 7}', '$.id')"}
        .with(Trait::NoGeneratedCode, before(v4_0)),
    inspection("json_array_length", kInt, array_length, "'[1, 2]'")
        .with(Trait::NoGeneratedCode, before(v4_0)),
    inspection("json_object_keys", kArrayOf<TypeKind::String>, object_keys, R"('{"id": 7}')")
        .with(Trait::NoGeneratedCode, before(v4_0)),
    {.name = "json_tuple",
     .parameters = {optional(String)},
     .result = tuple_type,
     .nulls = Nulls::Never,
     .traits = ByRelease<Trait>(Trait::Generator | Trait::Variadic | Trait::NoGeneratedCode)
                   .from(v4_0, Trait::Generator | Trait::Variadic),
     .expects = expects_nothing,
     .check = check_tuple,
     .example = R"('{"id": 7}', 'id')"},
};

}  // namespace

Family json_functions() { return family_of<kJsonRows>(); }

}  // namespace sqlexplain::rows
