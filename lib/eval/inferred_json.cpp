#include "dialect/behaviors.hpp"
#include "eval/format_options.hpp"
#include "eval/inferred_types.hpp"
#include "eval/json.hpp"

namespace sqlexplain::eval {
namespace {

using enum JsonValue::Kind;

/// The `allow…` options only let more samples parse, and those are unknown here anyway.
constexpr std::string_view kJsonOptions[] = {"primitivesAsString",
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

class JsonInference {
 public:
  JsonInference(const FormatOptions& options, Evaluator& evaluator)
      : evaluator_(evaluator),
        primitives_as_strings_(options.enabled("primitivesAsString")),
        prefers_decimal_(options.enabled("prefersDecimal")) {}

  Type type_of(const JsonValue& value) const {
    switch (value.kind) {
      case Null: return kNullType;
      case String: return value.text.empty() ? kNullType : fraction_type(value.text, kString);
      case Array: return array_type(value);
      case Object: return object_type(value);
      default: return primitives_as_strings_ ? kString : primitive_type(value);
    }
  }

 private:
  Type fraction_type(std::string_view text, Type otherwise) const {
    const Type decimal = prefers_decimal_ ? exact_decimal_type(text) : Type();
    return decimal ? decimal : otherwise;
  }

  Type primitive_type(const JsonValue& value) const {
    if (value.kind == Boolean) return kBoolean;
    if (value.kind == Real) return fraction_type(value.text, kDouble);
    if (is_integer_text(value.text, 64)) return kLong;
    const Type decimal = exact_decimal_type(value.text);
    return decimal ? decimal : kDouble;
  }

  Type array_type(const JsonValue& array) const {
    Type element = kNullType;
    for (const JsonValue& item : array.items)
      element = merge_inferred(element, type_of(item), evaluator_);
    return evaluator_.tree.array_of(element);
  }

  Type object_type(const JsonValue& object) const {
    const auto as_field = [&](const JsonValue& item) { return Field{item.key, type_of(item)}; };
    return sorted_struct(mapped(object.items, as_field), evaluator_);
  }

  Evaluator& evaluator_;
  bool primitives_as_strings_;
  bool prefers_decimal_;
};

}  // namespace

Type infer_json_type(std::string_view sample, const Call& call, Evaluator& evaluator) {
  const TypeContext& context = evaluator.tree;
  const FormatOptions options(call, kJsonOptions);
  const auto document = sample.empty() ? JsonValue() : parse_json(sample);
  if (!document) unknown("inference from malformed JSON");
  const Type found = JsonInference(options, evaluator).type_of(*document);
  if (!context.dialect.has(behavior::kInferredSchemasAreTidied)) return found;
  const Type null_as = options.enabled("dropFieldIfAllNull") ? Type() : kString;
  if (const Type tidy = tidied(found, null_as, context)) return tidy;
  const Type no_fields = context.struct_of({});
  if (found.element().is_struct()) return context.array_of(no_fields);
  return found.is_struct() ? no_fields : kString;
}

}  // namespace sqlexplain::eval
