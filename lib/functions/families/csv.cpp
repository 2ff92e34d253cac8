#include "base/text.hpp"
#include "diagnostics/format_errors.hpp"
#include "dialect/format_settings.hpp"
#include "eval/inferred_types.hpp"
#include "eval/record_converter.hpp"
#include "eval/strings.hpp"
#include "functions/format_arguments.hpp"
#include "types/type_text.hpp"

namespace sqlexplain::rows {
namespace {

/// `to_csv` refuses variants, and reports a wrong argument as a type that it cannot write.
constexpr Behavior kCsvChecksWrittenTypes{since(v4_0)};

ExprRef build_from_csv(const Invocation& call) {
  const Type schema = schema_argument(call, 1);
  if (schema.is_struct()) return build_reader(call);
  raise(error::kSchemaNotStruct, call.tree.origin,
        {call.name, type_name(schema, call.tree.dialect)});
}

Mismatch check_csv_input(const CallSite& site) {
  if (!site.dialect.has(kCsvChecksWrittenTypes)) return {};
  const bool writable = site.type(0).is_struct() && !contains_kind(site.type(0), TypeKind::Variant);
  return writable ? Mismatch{} : Mismatch{&mismatch::kNoCsvForm};
}

bool needs_csv_quoting(std::string_view text) {
  return text.find_first_of("\"\\\r\n") != std::string_view::npos || text.starts_with('#');
}

Value from_csv(Arguments& in) {
  if (corrupt_record_field(in) != nullptr) unknown("a column for corrupt records in CSV");
  const auto texts = split_at(in.text(0), ",");
  if (needs_csv_quoting(in.text(0)) || trim(in.text(0)).empty() ||
      texts.size() != in.result.fields().size())
    unknown_record();
  const RecordConverter converter(in);
  ValueVector fields;
  for (const std::string_view text : texts) {
    const Type type = in.result.fields()[fields.size()].type;
    if (type.is_decimal() && trim(text) != text) unknown_record();
    fields.push_back(text.empty() ? Value() : converter.read(text, type));
  }
  return in.make_items(fields);
}

Value to_csv(Arguments& in) {
  const RecordConverter converter(in);
  std::vector<std::string> texts;
  for (const Value& field : in.items(0)) {
    if (field.is_null() && in.items(0).size() > 1) {
      texts.emplace_back(in.dialect.enabled(setting::kCsvQuotesNull) ? R"("")" : "");
      continue;
    }
    const std::string text =
        field.is_null() ? "" : converter.written(field, in.type(0).fields()[texts.size()].type);
    if (text.empty() || needs_csv_quoting(text) || contains(text, ',') || trim(text) != text)
      unknown("CSV with empty or quoted fields");
    texts.push_back(text);
  }
  return in.make_text(join(texts, ","));
}

constexpr Function kCsvRows[] = {
    Function{.name = "from_csv",
             .releases = since(v3_0),
             .parameters = {String, String, optional(Map)},
             .result = read_type,
             .traits = kConverts,
             .plan = Spelling("{0}, {zone}").from(v3_2, "{0}, {zone}, None"),
             .build = build_from_csv,
             .print = print_conversion,
             .compute = from_csv,
             .example = "'7,Ada', 'id INT, name STRING'"}
        .with(Trait::NoGeneratedCode, before(v4_0))
        .with(Trait::ParsesBySchema, since(v3_2)),
    Function{.name = "to_csv",
             .releases = since(v3_0),
             .parameters = {Struct, optional(Map)},
             .result = kString,
             .nulls = Nulls::Always,
             .traits = kConverts,
             .plan = "{0}, {zone}",
             .build = build_with_options,
             .precheck = check_csv_input,
             .print = print_conversion,
             .compute = to_csv,
             .example = "named_struct('id', 7)"}
        .with(Trait::NoGeneratedCode, before(v3_5)),
    schema_inference("schema_of_csv", since(v3_0), schema_of<infer_csv_type>, "'7,Ada'"),
};

}  // namespace

Family csv_functions() { return family_of<kCsvRows>(); }

}  // namespace sqlexplain::rows
