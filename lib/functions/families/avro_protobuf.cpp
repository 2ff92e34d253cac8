// Spark lists these functions, but their code is in packages that it does not load by itself. It
// checks the arguments, and then refuses the call.
#include "diagnostics/format_errors.hpp"
#include "functions/rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr Parameter kOptions = defaulted(Map, null_default);
constexpr Parameter kDescriptor = defaulted(one_of(String, Binary), null_default);

bool is_constant_or_null(ExprRef argument, Type type) {
  return argument->type.is_null() || (argument->foldable && argument->type == type);
}

Mismatch check_options(const CallSite& site, std::size_t index) {
  if (index >= site.count()) return {};
  const Type type = site.type(index);
  const bool of_strings = type.is_map() && type.key() == type.value() &&
                          (type.key().is_string() || type.key().is_null());
  if (type.is_null() || (of_strings && site.argument(index)->foldable)) return {};
  return {&mismatch::kCodecArgument, index, "a constant map of strings"};
}

/// The options, if there are any, follow the schema.
template <std::size_t Schema>
Mismatch check_avro(const CallSite& site) {
  if (!is_constant_or_null(site.argument(Schema), kString)) {
    return {&mismatch::kCodecArgument, Schema, "a constant string"};
  }
  if (const Mismatch found = check_options(site, Schema + 1)) return found;
  return {&mismatch::kAvroNotLoaded};
}

Mismatch check_protobuf(const CallSite& site) {
  if (!site.type(1).is_string() || !site.argument(1)->foldable) {
    return {&mismatch::kCodecArgument, 1, "a constant string"};
  }
  const ExprRef descriptor = site.argument(2);
  if (!is_constant_or_null(descriptor, kString) && !is_constant_or_null(descriptor, kBinary)) {
    return {&mismatch::kCodecArgument, 2, "a constant string or binary"};
  }
  if (const Mismatch found = check_options(site, 3)) return found;
  return {descriptor->type.is_string() ? &mismatch::kDescriptorFile
                                       : &mismatch::kProtobufNotLoaded};
}

Mismatch check_to_protobuf(const CallSite& site) {
  return site.type(0).is_struct() ? check_protobuf(site) : Mismatch{&mismatch::kMessageNotStruct};
}

/// The options may stand in the place of the descriptor.
ExprRef build_protobuf(const Invocation& call) {
  ExprVector arguments = call.arguments.to_vector();
  if (arguments[2]->type.is_map() && arguments[3]->type.is_null()) {
    std::swap(arguments[2], arguments[3]);
  }
  return make_call(call.tree, call.function, arguments);
}

constexpr Function codec(std::string_view name, Parameters parameters, Type result,
                         Mismatch (*check)(const CallSite&), std::string_view example,
                         ExprRef (*build)(const Invocation&) = nullptr) {
  return {.name = name,
          .releases = since(v4_0),
          .parameters = parameters,
          .result = result,
          .nulls = Nulls::Always,
          .build = build,
          .expects = expects_nothing,
          .check = check,
          .example = example};
}

constexpr Function kAvroProtobufRows[] = {
    codec("from_avro", {Binary, String, kOptions}, kNullType, check_avro<1>, R"(X'02', '"int"')"),
    codec("to_avro", {Any, defaulted(String, null_default)}, kBinary, check_avro<1>, "1"),
    codec("schema_of_avro", {String, kOptions}, kString, check_avro<0>, R"('"int"')"),
    codec("from_protobuf", {Binary, String, kDescriptor, kOptions}, kNullType, check_protobuf,
          "X'0801', 'Visit'", build_protobuf),
    codec("to_protobuf", {Struct, String, kDescriptor, kOptions}, kBinary, check_to_protobuf,
          "named_struct('id', 1), 'Visit'", build_protobuf),
};

}  // namespace

Family avro_protobuf_functions() { return family_of<kAvroProtobufRows>(); }

}  // namespace sqlexplain::rows
