#include "functions/format_arguments.hpp"

#include "base/text.hpp"
#include "diagnostics/format_errors.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/settings.hpp"
#include "types/scala_order.hpp"
#include "types/type_json.hpp"
#include "types/type_text.hpp"

namespace sqlexplain::rows {
namespace {

/// A schema, or a sample to infer one from, may be any constant and not only a literal.
constexpr Behavior kSchemasFromConstants{since(v3_1)};
/// A schema may be given in Spark's JSON notation for types.
constexpr Behavior kSchemasInJson{since(v4_0)};
/// An inferred schema is given as SQL, and not as the name of its type.
constexpr Behavior kInferredSchemasAreSql{since(v3_1)};

bool is_schema_source(ExprRef written, const Dialect& dialect) {
  if (!written->foldable || !written->type.is_string()) return false;
  if (written->is<Literal>() || dialect.has(kSchemasFromConstants)) return true;
  return written->is<Call>() && written->get<Call>().function->check == check_sample;
}

/// Spark reports why the text is not a single type, even where it is meant as a list of columns.
const ErrorKind* fault_as_single_type(std::string_view text, const Invocation& call) {
  try {
    call.parse_schema(formatted("ARRAY<{}>", text), call.tree);
  } catch (const SqlError& fault) {
    return fault.kind;
  }
  return nullptr;
}

/// A fault in the schema is an analysis error of the call.
Type parse_type(std::string_view text, const Invocation& call) {
  Tree& tree = call.tree;
  try {
    return call.parse_schema(text, tree);
  } catch (SqlError& fault) {
    if (tree.dialect.has(kSchemasInJson)) {
      if (const Type type = type_from_json(text, tree)) return type;
    }
    if (fault.kind->nature != ErrorNature::Rejected) throw;
    if (const ErrorKind* kind = fault_as_single_type(text, call)) fault.kind = kind;
    fault.phase = ErrorPhase::Analysis;
    fault.message.insert(0, "in the schema: ");
    throw;
  }
}

/// Keys and values in turn, in the order in which Spark prints them.
ExprVector options_argument(const Invocation& call, std::size_t index) {
  if (index >= call.arguments.size()) return {};
  Tree& tree = call.tree;
  const ExprRef map = call.arguments[index];
  if (!is_call(map, Fn::CreateMap)) raise(error::kOptionsNotMapCall, tree.origin, {call.name});
  if (!map->type.key().is_string() || !map->type.value().is_string()) {
    raise(error::kOptionsNotStrings, tree.origin, {call.name, type_name(map->type, tree.dialect)});
  }
  if (!map->foldable) raise(error::kOptionNotConstant, tree.origin, {call.name});
  const List<Value> entries = required_value(map, tree).items();
  std::vector<std::string_view> keys;
  for (std::size_t i = 0; i < entries.size(); i += 2) {
    if (entries[i + 1].is_null()) raise(error::kOptionNotConstant, tree.origin, {call.name});
    keys.push_back(entries[i].text());
  }
  ExprVector options;
  for (const std::size_t i : scala_map_order(keys, tree.dialect)) {
    options.push_back(tree.string_literal(keys[i]));
    options.push_back(tree.string_literal(entries[2 * i + 1].text()));
  }
  return options;
}

}  // namespace

Type schema_argument(const Invocation& call, std::size_t index) {
  Tree& tree = call.tree;
  const ExprRef written = call.arguments[index];
  const Value text =
      is_schema_source(written, tree.dialect) ? required_value(written, tree) : Value();
  if (text.is_null()) raise(error::kSchemaNotConstant, tree.origin, {call.name});
  const Type schema = parse_type(text.text(), call);
  if (has_char_type(schema) && !tree.dialect.enabled(setting::kCharVarcharAsString)) {
    raise(error::kSchemaHasCharType, tree.origin, {call.name});
  }
  return tree.without_char_types(schema);
}

ExprRef build_reader(const Invocation& call) {
  const Type schema = schema_argument(call, 1);
  return call.tree.make(
      Call{&call.function, call.arguments.take(1), {options_argument(call, 2)}, schema});
}

ExprRef build_with_options(const Invocation& call) {
  return call.tree.make(Call{&call.function, call.arguments.take(1), {options_argument(call, 1)}});
}

Type read_type(const CallSite& site) { return site.tree.as_nullable(site.call.type_argument); }

bool has_only_string_keys(Type type) {
  if (type.is_map() && !type.key().is_string()) return false;
  return all_of(type.fields(), [](const Field& field) { return has_only_string_keys(field.type); });
}

Mismatch check_sample(const CallSite& site) {
  const ExprRef sample = site.argument(0);
  if (!sample->foldable || (!sample->is<Literal>() && !site.dialect.has(kSchemasFromConstants))) {
    return {&mismatch::kNotConstant};
  }
  if (sample->nullable && required_value(sample, site.tree).is_null()) {
    return {&mismatch::kUnexpectedNull};
  }
  if (sample->type.is_string()) return {};
  return wrong_type(0, String);
}

Value schema_text(Type schema, Arguments& in) {
  const bool as_sql = in.dialect.has(kInferredSchemasAreSql);
  return in.make_text(as_sql ? type_sql(schema, in.dialect) : type_name(schema, in.dialect));
}

void print_schema(Printer& printer, Type schema) {
  if (schema && !schema.is_struct()) {
    printer << type_constructor(schema, printer.dialect) << ", ";
    return;
  }
  for (const Field& field : schema.fields()) {
    printer << "StructField(" << field.name << "," << type_constructor(field.type, printer.dialect);
    (printer << ",").flag(field.nullable) << "), ";
  }
}

void print_conversion(Printer& printer, const Call& call) {
  if (!printer.is_plan()) return printer.format("{name}({*})", call);
  printer.format("{name}(", call);
  print_schema(printer, call.type_argument);
  const Exprs options = call.held.value;
  for (std::size_t i = 0; i < options.size(); i += 2) {
    printer << "(" << options[i] << "," << options[i + 1] << "), ";
  }
  printer.format(printer.dialect.spell(call.function->plan), call);
  printer << ")";
}

void print_inference(Printer& printer, const Call& call) {
  printer.format("{name}({0}", call);
  const Exprs options = printer.is_plan() ? call.held.value : Exprs();
  for (std::size_t i = 0; i < options.size(); i += 2) {
    printer << ", (" << options[i] << "," << options[i + 1] << ")";
  }
  printer << ")";
}

}  // namespace sqlexplain::rows
