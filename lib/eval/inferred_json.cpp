#include <limits>
#include <nlohmann/json.hpp>

#include "dialect/format_behaviors.hpp"
#include "eval/inferred_types.hpp"

namespace sqlexplain::eval {
namespace {

using Json = nlohmann::json;

/// The `allow…` options only let more samples parse, and those are unknown here anyway.
constexpr std::string_view kKnownOptions[] = {"primitivesAsString",
                                              "prefersDecimal",
                                              "dropFieldIfAllNull",
                                              "mode",
                                              "dateFormat",
                                              "timestampFormat",
                                              "allowComments",
                                              "allowUnquotedFieldNames",
                                              "allowSingleQuotes",
                                              "allowNumericLeadingZeros",
                                              "allowNonNumericNumbers",
                                              "allowBackslashEscapingAnyCharacter",
                                              "allowUnquotedControlChars"};

/// Builds a type from the parser's events, which keep repeated keys and the digits of numbers.
class Inference final : public Json::json_sax_t {
 public:
  Inference(const FormatOptions& options, const TypeContext& context)
      : context_(context),
        primitives_as_strings_(options.enabled("primitivesAsString")),
        prefers_decimal_(options.enabled("prefersDecimal")) {}

  Type result() const { return open_.front().element; }

  bool null() override { return add(kNullType); }
  bool boolean(bool /*value*/) override { return add_primitive(kBoolean); }
  bool number_integer(number_integer_t /*value*/) override { return add_primitive(kLong); }
  bool number_unsigned(number_unsigned_t value) override {
    const bool fits = value <= std::uint64_t{std::numeric_limits<std::int64_t>::max()};
    return add_primitive(fits ? kLong : exact_decimal_type(std::to_string(value)));
  }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    const bool whole = text.find_first_of(".eE") == std::string::npos;
    const Type decimal = whole || prefers_decimal_ ? exact_decimal_type(text) : Type();
    return add_primitive(decimal ? decimal : kDouble);
  }
  bool string(string_t& text) override {
    if (text.empty()) return add(kNullType);
    const Type decimal = prefers_decimal_ ? exact_decimal_type(text) : Type();
    return add(decimal ? decimal : kString);
  }
  bool binary(binary_t& /*value*/) override { return false; }

  bool start_object(std::size_t /*size*/) override { return open(); }
  bool key(string_t& name) override {
    open_.back().fields.push_back({context_.arena.keep(name), kNullType});
    return true;
  }
  bool end_object() override { return close(sorted_struct(open_.back().fields, context_)); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_array() override { return close(context_.array_of(open_.back().element)); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  /// An object, whose last field awaits its value, or an array.
  struct Container {
    std::vector<Field> fields;
    Type element = kNullType;
  };

  bool add(Type type) {
    Container& container = open_.back();
    Type& place = container.fields.empty() ? container.element : container.fields.back().type;
    place = merge_inferred(place, type, context_);
    return true;
  }
  bool add_primitive(Type type) { return add(primitives_as_strings_ ? kString : type); }
  bool open() {
    open_.emplace_back();
    return open_.size() <= kDeepestSample;
  }
  bool close(Type type) {
    open_.pop_back();
    return add(type);
  }

  const TypeContext& context_;
  bool primitives_as_strings_;
  bool prefers_decimal_;
  std::vector<Container> open_{1};
};

}  // namespace

Type infer_json_type(std::string_view sample, const Call& call, const TypeContext& context) {
  const FormatOptions options(call, kKnownOptions);
  Inference inference(options, context);
  const bool whole_text = false;
  if (!sample.empty() &&
      !Json::sax_parse(sample, &inference, Json::input_format_t::json, whole_text)) {
    unknown("inference from a sample that is not standard JSON");
  }
  const Type found = inference.result();
  if (!context.dialect.has(behavior::kInferredSchemasAreTidied)) return found;
  const Type null_as = options.enabled("dropFieldIfAllNull") ? Type() : kString;
  if (const Type tidy = tidied(found, null_as, context)) return tidy;
  const Type no_fields = context.struct_of({});
  if (found.element().is_struct()) return context.array_of(no_fields);
  return found.is_struct() ? no_fields : kString;
}

}  // namespace sqlexplain::eval
