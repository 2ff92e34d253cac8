#include "base/text.hpp"
#include "diagnostics/format_errors.hpp"
#include "eval/inferred_types.hpp"
#include "functions/format_arguments.hpp"

namespace sqlexplain::rows {
namespace {

Mismatch check_xml_schema(const CallSite& site) {
  const Type schema = site.call.type_argument;
  if (!schema.is_struct() && schema != kVariant) return {&mismatch::kNotXmlShaped};
  return has_only_string_keys(schema) ? Mismatch{} : Mismatch{&mismatch::kXmlKeyType};
}

ExprRef build_inference(const Invocation& call) {
  const ExprRef inference = build_with_options(call);
  const Exprs options = inference->get<Call>().held.value;
  const auto says = [&](std::size_t index, std::string_view word) {
    return equals_ignoring_case(options[index]->get<Literal>().value.text(), word);
  };
  for (std::size_t i = 0; i < options.size(); i += 2) {
    if (says(i, "mode") && says(i + 1, "dropmalformed")) {
      raise(error::kParseModeRefused, call.tree.origin, {call.name});
    }
  }
  return inference;
}

constexpr Function checking_mode(Function row) {
  row.build = build_inference;
  return row;
}

constexpr Function xpath(std::string_view name, Type result, ReleaseSet releases = kEveryRelease) {
  return {.name = name,
          .releases = releases,
          .parameters = {String, String},
          .result = result,
          .nulls = Nulls::Always,
          .traits = ByRelease<Trait>(kStrictNullIntolerant | Trait::NoGeneratedCode)
                        .from(v4_0, kStrictNullIntolerant),
          .precheck = constant_argument<1>,
          .example = "'<a>7</a>', 'a/text()'"};
}

constexpr Function kXmlRows[] = {
    {.name = "from_xml",
     .releases = since(v4_0),
     .parameters = {String, String, optional(Map)},
     .result = read_type,
     .nulls = Nulls::Always,
     .traits = kConverts,
     .plan = "{0}, {zone}",
     .build = build_reader,
     .precheck = check_xml_schema,
     .print = print_conversion,
     .example = "'<row><id>7</id></row>', 'id INT'"},
    {.name = "to_xml",
     .releases = since(v4_0),
     .parameters = {one_of(Struct, Variant), optional(Map)},
     .result = kString,
     .nulls = Nulls::Always,
     .traits = kConverts,
     .plan = "{0}, {zone}",
     .build = build_with_options,
     .print = print_conversion,
     .example = "named_struct('id', 7)"},
    checking_mode(schema_inference("schema_of_xml", since(v4_0), schema_of<infer_xml_type>,
                                   "'<row><id>7</id></row>'")),

    xpath("xpath", kArrayOf<TypeKind::String, false>, before(v3_3)),
    xpath("xpath", kArrayOf<TypeKind::String>, since(v3_3)),
    xpath("xpath_boolean", kBoolean),
    xpath("xpath_short", kShort),
    xpath("xpath_int", kInt),
    xpath("xpath_long", kLong),
    xpath("xpath_float", kFloat),
    xpath("xpath_double", kDouble).also("xpath_number"),
    xpath("xpath_string", kString),
};

}  // namespace

Family xml_functions() { return family_of<kXmlRows>(); }

}  // namespace sqlexplain::rows
