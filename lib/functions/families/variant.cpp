#include "functions/format_arguments.hpp"
#include "types/casts.hpp"

namespace sqlexplain::rows {
namespace {

/// Whether a variant can hold a value of the type, and give one back.
bool fits_variant(Type type) {
  if (type.is_map() && !type.key().is_string()) return false;
  if (!type.is_nested()) return !type.is_interval() && !type.is(TypeKind::Time);
  return all_of(type.fields(), [](const Field& field) { return fits_variant(field.type); });
}

ExprRef build_get(const Invocation& call) {
  return call.tree.make(
      Call{.function = &call.function,
           .arguments = call.arguments.take(2),
           .type_argument = call.arguments.size() > 2 ? schema_argument(call, 2) : kVariant});
}

Mismatch check_target(const CallSite& site) {
  const Type target = site.call.type_argument;
  if (fits_variant(target) && !contains_kind(target, TypeKind::Null)) return {};
  return {.kind = &mismatch::kCannotCast, .wanted = target};
}

Mismatch check_object(const CallSite& site) {
  if (site.type(0).is_nested() && fits_variant(site.type(0))) return {};
  return {.kind = &mismatch::kCannotCast, .wanted = kVariant};
}

void print_get(Printer& printer, const Call& call) {
  if (!printer.is_plan()) return printer.format("{name}({*})", call);
  printer.format("{name}({*}, ", call);
  print_schema(printer, call.type_argument);
  printer.format(printer.dialect.spell(call.function->plan), call);
  printer << ")";
}

constexpr Function get(std::string_view name, std::string_view last_arguments) {
  return {.name = name,
          .releases = since(v4_0),
          .parameters = {Variant, String, optional(String)},
          .result = read_type,
          .nulls = Nulls::Always,
          .traits = kConverts,
          .plan = last_arguments,
          .build = build_get,
          .check = check_target,
          .print = print_get,
          .example = R"(parse_json('{"id": 7}'), '$.id', 'int')"};
}

constexpr Function unary(std::string_view name, Accept input, Type result, Nulls nulls,
                         std::string_view example, std::string_view plan = "",
                         Trait more = Trait::None) {
  return {.name = name,
          .releases = since(v4_0),
          .parameters = {input},
          .result = result,
          .nulls = nulls,
          .traits = Trait::StrictInputs | more,
          .plan = plan,
          .example = example};
}

constexpr Field kMemberFields[] = {
    {"pos", kInt, false}, {"key", kString}, {"value", kVariant, false}};
constexpr Field kMember{"",
                        Type::nested(TypeKind::Struct, kMemberFields, std::size(kMemberFields))};

Mismatch check_written_value(const CallSite& site) {
  const Type value = site.type(2);
  return can_cast(value, kVariant, site.tree.session_cast_mode(), site.dialect)
             ? Mismatch{}
             : Mismatch{.kind = &mismatch::kCannotCast, .argument = 2, .wanted = kVariant};
}

/// The lenient form gives NULL where the path does not fit the value.
constexpr Function edit(std::string_view name, bool lenient,
                        Parameters parameters = {Variant, String, Any}) {
  return {.name = name,
          .releases = since(v4_3),
          .parameters = parameters,
          .result = kVariant,
          .nulls = lenient ? Nulls::Always : Nulls::IfAnyArgument,
          .traits = kStrictNullIntolerant,
          .plan = lenient ? "{name}({*}, false)" : "{name}({*}, true)",
          .check = check_written_value,
          .example = "parse_json('[1]'), '$[0]', 7"};
}

constexpr Parameters kSetInputs = {Variant, String, Any, defaulted(Boolean, boolean_default<true>)};

constexpr Function kVariantRows[] = {
    // Only a table function reaches it.
    unary("variant_explode", Variant, Type::nested(TypeKind::Array, &kMember, 1), Nulls::Never, "",
          "", Trait::Generator | Trait::Internal),
    unary("parse_json", String, kVariant, Nulls::IfAnyArgument, R"('{"id": 7}')",
          "{name}({0}, true)"),
    unary("try_parse_json", String, kVariant, Nulls::Always, R"('{"id": 7}')",
          "{name}({0}, false)"),
    unary("is_variant_null", Variant, kBoolean, Nulls::Never, "parse_json('7')"),
    unary("schema_of_variant", Variant, kString, Nulls::IfAnyArgument, "parse_json('7')"),
    unary("schema_of_variant_agg", Variant, kString, Nulls::Never, "parse_json('7')",
          "{name}({0}, 0, 0)", Trait::Aggregate),
    get("variant_get", "true, {zone}"),
    get("try_variant_get", "false, {zone}"),
    {.name = "to_variant_object",
     .releases = since(v4_0),
     .parameters = {one_of(Struct, Array, Map)},
     .result = kVariant,
     .traits = Trait::NullIntolerant,
     .expects = expects_nothing,
     .check = check_object,
     .example = "named_struct('id', 7)"},
    unary("is_valid_variant", Variant, kBoolean, Nulls::IfAnyArgument, "parse_json('7')")
        .limited_to(since(v4_2)),
    edit("variant_array_append", false),
    edit("try_variant_array_append", true),
    edit("variant_insert", false),
    edit("try_variant_insert", true),
    edit("variant_set", false, kSetInputs),
    edit("try_variant_set", true, kSetInputs),
    {.name = "variant_delete",
     .releases = since(v4_3),
     .parameters = {Variant, String},
     .result = kVariant,
     .nulls = Nulls::IfFirstArgument,
     .traits = Trait::StrictInputs | Trait::Variadic | Trait::NeverConstant,
     .example = "parse_json('[1]'), '$[0]'"},
    {.name = "variant_strip_nulls",
     .releases = since(v4_3),
     .parameters = {Variant, defaulted(Boolean, boolean_default<true>)},
     .result = kVariant,
     .traits = Trait::StrictInputs | Trait::NeverConstant,
     .example = "parse_json('[null]')"},
};

}  // namespace

Family variant_functions() { return family_of<kVariantRows>(); }

}  // namespace sqlexplain::rows
