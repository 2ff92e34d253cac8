#include "functions/java_calls.hpp"

#include <map>
#include <mutex>

#include "base/text.hpp"
#include "dialect/runtime_settings.hpp"
#include "functions/rows.hpp"
#include "types/type_text.hpp"

namespace sqlexplain::rows {
namespace {

/// A static call prints as `Class.method(…)`, and is NULL if an argument is.
constexpr Behavior kShortStaticCalls{since(v4_0)};

enum Flags : std::uint8_t { kPlain = 0, kNeverNull = 1, kTakesNull = 2, kOnlyOfBinary = 4 };

struct StaticMethod {
  std::string_view function;
  ReleaseSet releases;
  /// Its class under `org.apache.spark`, and its name.
  std::string_view owner;
  std::string_view method;
  std::string_view arguments = "{*}";
  /// The argument types, for the releases that print them.
  std::string_view types;
  unsigned flags = kPlain;
};

constexpr std::string_view kUtilities = "sql.catalyst.expressions.ExpressionImplUtils";
constexpr std::string_view kBitmaps = "sql.catalyst.expressions.BitmapExpressionUtils";
constexpr std::string_view kUrls = "sql.catalyst.expressions.UrlCodec$";
constexpr std::string_view kVariants = "VariantExpressionEvalUtils";
constexpr std::string_view kVectors = "VectorFunctionImplUtils";
constexpr std::string_view kByteSearch = "unsafe.array.ByteArrayMethods";
constexpr std::string_view kBytes = "unsafe.types.ByteArray";
constexpr std::string_view kTwoBinaries = "BinaryType, BinaryType";
constexpr std::string_view kPadInputs = "BinaryType, IntegerType, BinaryType";
constexpr std::string_view kCipherInputs = "BinaryType, BinaryType, StringType, StringType";

// clang-format off
constexpr StaticMethod kStaticMethods[] = {
    {"aes_decrypt", between(v3_3, v3_5), kUtilities, "aesDecrypt", "{*}", kCipherInputs},
    {"aes_decrypt", since(v3_5), kUtilities, "aesDecrypt", "{*}",
     "BinaryType, BinaryType, StringType, StringType, BinaryType"},
    {"aes_encrypt", between(v3_3, v3_5), kUtilities, "aesEncrypt", "{*}", kCipherInputs},
    {"aes_encrypt", since(v3_5), kUtilities, "aesEncrypt", "{*}",
     "BinaryType, BinaryType, StringType, StringType, BinaryType, BinaryType"},
    {"base64", since(v3_5), "sql.catalyst.expressions.Base64", "encode", "{0}, {text}",
     "BinaryType, BooleanType", kNeverNull},
    {"bitmap_bit_position", since(v3_5), kBitmaps, "bitmapBitPosition", "{0}", "LongType", kNeverNull},
    {"bitmap_bucket_number", since(v3_5), kBitmaps, "bitmapBucketNumber", "{0}", "LongType", kNeverNull},
    {"bitmap_count", since(v3_5), kBitmaps, "bitmapCount", "{0}", "BinaryType", kNeverNull},
    {"contains", since(v3_3), kByteSearch, "contains", "{*}", kTwoBinaries, kOnlyOfBinary},
    {"decode", since(v4_0), "StringDecode", "decode", "{*}, false, false"},
    {"encode", since(v4_0), "Encode", "encode", "{*}, false, false"},
    {"endswith", since(v3_3), kByteSearch, "endsWith", "{*}", kTwoBinaries, kOnlyOfBinary},
    {"is_valid_variant", since(v4_2), kVariants, "isValidVariant"},
    {"is_variant_null", since(v4_0), kVariants, "isVariantNull", "{0}", "", kTakesNull},
    {"json_array_length", since(v4_0), "JsonExpressionUtils", "lengthOfJsonArray"},
    {"json_object_keys", since(v4_0), "JsonExpressionUtils", "jsonObjectKeys"},
    {"lpad", since(v3_3), kBytes, "lpad", "{*}", kPadInputs, kOnlyOfBinary | kNeverNull},
    {"luhn_check", since(v3_5), kUtilities, "isLuhnNumber", "{0}", "StringType"},
    {"parse_json", between(v4_0, v4_2), kVariants, "parseJson", "{0}, false, true"},
    {"parse_json", since(v4_2), kVariants, "parseJson", "{0}, false, true, true"},
    {"quote", since(v4_1), kUtilities, "quote"},
    {"rpad", since(v3_3), kBytes, "rpad", "{*}", kPadInputs, kOnlyOfBinary | kNeverNull},
    {"schema_of_variant", since(v4_0), "SchemaOfVariant", "schemaOfVariant"},
    {"sentences", since(v4_0), kUtilities, "getSentences", "{*}", "", kTakesNull},
    {"startswith", since(v3_3), kByteSearch, "startsWith", "{*}", kTwoBinaries, kOnlyOfBinary},
    {"try_parse_json", between(v4_0, v4_2), kVariants, "parseJson", "{0}, false, false"},
    {"try_parse_json", since(v4_2), kVariants, "parseJson", "{0}, false, false, true"},
    {"try_validate_utf8", since(v4_0), kUtilities, "tryValidateUTF8String"},
    {"url_decode", between(v3_4, v3_5), kUrls, "decode", "{0}, UTF-8", "StringType"},
    {"url_decode", between(v3_5, v4_0), kUrls, "decode", "{0}, UTF-8", "StringType, StringType"},
    {"url_decode", since(v4_0), kUrls, "decode", "{0}, {text}"},
    {"url_encode", between(v3_4, v3_5), kUrls, "encode", "{0}, UTF-8", "StringType"},
    {"url_encode", between(v3_5, v4_0), kUrls, "encode", "{0}, UTF-8", "StringType, StringType"},
    {"url_encode", since(v4_0), kUrls, "encode"},
    {"validate_utf8", since(v4_0), kUtilities, "validateUTF8String"},
    {"vector_cosine_similarity", since(v4_2), kVectors, "vectorCosineSimilarity", "{*}, {name}"},
    {"vector_inner_product", since(v4_2), kVectors, "vectorInnerProduct", "{*}, {name}"},
    {"vector_l2_distance", since(v4_2), kVectors, "vectorL2Distance", "{*}, {name}"},
    {"vector_norm", since(v4_2), kVectors, "vectorNorm", "{*}, {name}"},
    {"vector_normalize", since(v4_2), kVectors, "vectorNormalize", "{*}, {name}"},
    {"version", since(v4_0), kUtilities, "getSparkVersion"},
};
// clang-format on

/// The other forms. An empty template stands for one that is not modelled.
struct OtherForm {
  std::string_view function;
  Release first;
  std::string_view plan;
};

constexpr OtherForm kOtherForms[] = {
    {"array_size", v3_3, "size({0}, false)"},
    {"from_avro", v4_0},
    {"from_protobuf", v4_0},
    {"from_base32", v4_3},
    {"hmac", v4_3},
    {"is_valid_utf8", v4_0, "invoke({0}.isValid())"},
    {"jaro_winkler_similarity", v4_3},
    {"make_valid_utf8", v4_0, "invoke({0}.makeValid())"},
    {"parse_url", v4_0},
    {"percentile_cont", v3_3, "percentile({*}, 1, 0, 0, {text})"},
    {"regexp_count", v3_4, "size(regexp_extract_all({*}, 0), false)"},
    {"schema_of_avro", v4_0},
    {"split_part", v3_3, "element_at(stringsplitsql({0}, {1}), {2}, Some(), false)"},
    {"timestamp_on_date", v4_1},
    {"to_avro", v4_0},
    {"to_base32", v4_3},
    {"to_json", v4_0, "invoke(StructsToJsonEvaluator(Map(),{type},{zone}).evaluate({0}))"},
    {"to_protobuf", v4_0},
    {"uniform", v4_0},
    {"variant_strip_nulls", v4_3},
    {"xpath", v4_0, "invoke(XPathListEvaluator({1}).evaluate({0}))"},
    {"xpath_boolean", v4_0, "invoke(XPathBooleanEvaluator({1}).evaluate({0}))"},
    {"xpath_double", v4_0, "invoke(XPathDoubleEvaluator({1}).evaluate({0}))"},
    {"xpath_float", v4_0, "invoke(XPathFloatEvaluator({1}).evaluate({0}))"},
    {"xpath_int", v4_0, "invoke(XPathIntEvaluator({1}).evaluate({0}))"},
    {"xpath_long", v4_0, "invoke(XPathLongEvaluator({1}).evaluate({0}))"},
    {"xpath_short", v4_0, "invoke(XPathShortEvaluator({1}).evaluate({0}))"},
    {"xpath_string", v4_0, "invoke(XPathStringEvaluator({1}).evaluate({0}))"},
};

ExprRef static_call(Call call, const StaticMethod& row, Tree& tree) {
  const Dialect& dialect = tree.dialect;
  if (row.function == "base64") call.text_argument = dialect.value(setting::kChunkBase64);
  if (row.function == "url_decode")
    call.text_argument = dialect.spell(call.function->plan).ends_with("false)") ? "false" : "true";
  if (!dialect.has(kShortStaticCalls)) {
    return printed_as(
        call,
        formatted("staticinvoke(class org.apache.spark.{}, {}, {}, {}, {}, true, {}, true)",
                  row.owner, type_constructor(tree.make(call)->type, dialect), row.method,
                  row.arguments, row.types, (row.flags & kNeverNull) == 0),
        tree);
  }
  const std::string_view owner = row.owner.substr(row.owner.rfind('.') + 1);
  return printed_as(call,
                    formatted("static_invoke({}.{}({}))", owner.substr(0, owner.find('$')),
                              row.method, row.arguments),
                    tree, (row.flags & kTakesNull) != 0 ? Trait::None : Trait::NullIntolerant);
}

}  // namespace

ExprRef printed_as(const Call& call, std::string_view plan, Tree& tree, Trait more) {
  // Calls are equal only if they share their row, so each variant is made once.
  static std::mutex guard;
  static std::map<std::tuple<const Function*, Release, std::string>, Function> variants;
  const Release release = tree.dialect.release();
  const std::lock_guard lock(guard);
  const auto [entry, is_new] =
      variants.try_emplace({call.function, release, std::string(plan)}, *call.function);
  Function& row = entry->second;
  if (is_new) {
    const auto dropped = static_cast<std::uint64_t>(Trait::NeverConstant | Trait::NullIntolerant |
                                                    Trait::EntersBranches);
    row.traits =
        static_cast<Trait>(static_cast<std::uint64_t>(row.traits.on(release)) & ~dropped) | more;
    // No release has it by name, which also keeps it from being replaced again.
    row.releases = kNoRelease;
    if (!plan.empty()) {
      row.plan = std::string_view(std::get<std::string>(entry->first));
      row.print = nullptr;
    }
  }
  Call variant = call;
  variant.function = &row;
  return tree.make(variant);
}

JavaCall java_call_for(const Call& call, Tree& tree) {
  const Function& function = *call.function;
  const Release release = tree.dialect.release();
  if (function.releases == kNoRelease) return {};
  for (const StaticMethod& row : kStaticMethods) {
    if (row.function == function.name && row.releases.has(release) &&
        ((row.flags & kOnlyOfBinary) == 0 || function.has(Trait::NeverConstant, tree.dialect)))
      return {static_call(call, row, tree)};
  }
  for (const OtherForm& row : kOtherForms) {
    if (row.function != function.name || !since(row.first).has(release)) continue;
    Call typed = call;
    if (row.function == "to_json") typed.type_argument = call.arguments[0]->type;
    return {printed_as(typed, row.plan, tree), !row.plan.empty() && call.held.value.empty()};
  }
  return {};
}

}  // namespace sqlexplain::rows
