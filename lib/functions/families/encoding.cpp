// Conversions between strings and binary values.
#include <absl/strings/escaping.h>

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/runtime_settings.hpp"
#include "eval/strings.hpp"
#include "functions/scalar_rows.hpp"
#include "types/value_text.hpp"

namespace sqlexplain::rows {
namespace {

/// The search form of `decode` lets NULL match NULL.
constexpr Behavior kDecodeMatchesNull{since(v3_3)};
/// Encoding a string may give NULL.
constexpr Behavior kEncodingMayGiveNull{since(v4_0)};
/// `to_binary` takes 'utf8' for 'utf-8'.
constexpr Behavior kUtf8NeedsNoDash{since(v3_4)};

constexpr Spelling kWithStrictnessFlag = Spelling("").from(v3_4, "{name}({0}, false)");

Value hex(Arguments& in) {
  return in.make_text(in[0].has_text()
                          ? hex_text(in.text(0))
                          : digits_in_base(static_cast<std::uint64_t>(in.integer(0)), 16));
}

Value unhex(Arguments& in) {
  const auto bytes = parse_hex(in.text(0));
  if (bytes && in.text(0).size() % 2 == 1 && in.text(0).size() > 1 &&
      !in.dialect.has(behavior::kUnhexPadsOnTheLeft)) {
    unknown("unhex of an odd number of digits");
  }
  return bytes ? in.make_text(*bytes) : Value();
}

Value base64(Arguments& in) {
  constexpr std::size_t kLineLength = 76;
  const std::string whole = absl::Base64Escape(std::string(in.text(0)));
  if (!in.dialect.enabled(setting::kChunkBase64)) return in.make_text(whole);
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < whole.size(); start += kLineLength)
    lines.push_back(whole.substr(start, kLineLength));
  return in.make_text(join(lines, "\r\n"));
}

Value unbase64(Arguments& in) {
  const std::string text(in.text(0));
  std::string bytes;
  // Releases forgive different faults, so only a text in the standard form is known.
  if (!absl::Base64Unescape(text, &bytes) ||
      absl::Base64Escape(bytes).substr(0, text.size()) != text ||
      (text.size() % 4 != 0 && text.ends_with('='))) {
    unknown("unbase64 of a malformed text");
  }
  return in.make_text(bytes);
}

struct Charset {
  std::string_view name;
  std::size_t width;
  char32_t limit;
  bool little_endian = false;
  std::string_view mark;
};

/// Those of fixed width, as far as they are. Characters from `limit` on are not modelled.
constexpr Charset kCharsets[] = {
    {"US-ASCII", 1, 0x80},
    {"ISO-8859-1", 1, 0x100},
    {"UTF-16BE", 2, 0xD800},
    {"UTF-16LE", 2, 0xD800, true},
    {"UTF-16", 2, 0xD800, false, "\xFE\xFF"},
};

const Charset& charset_named(std::string_view name) {
  for (const Charset& charset : kCharsets) {
    if (equals_ignoring_case(charset.name, name)) return charset;
  }
  unknown(formatted("the character set {}", name));
}

[[noreturn]] void not_in_charset() { unknown("a character outside its character set"); }

Value encode(Arguments& in) {
  const std::u32string characters = decoded(in.text(0));
  if (equals_ignoring_case(in.text(1), "UTF-8")) return in[0];
  const Charset& charset = charset_named(in.text(1));
  std::string bytes(characters.empty() ? "" : charset.mark);
  for (const char32_t c : characters) {
    if (c >= charset.limit) not_in_charset();
    if (charset.width == 2 && !charset.little_endian) bytes += static_cast<char>(c >> 8);
    bytes += static_cast<char>(c);
    if (charset.little_endian) bytes += static_cast<char>(c >> 8);
  }
  return in.make_text(bytes);
}

Value decode(Arguments& in) {
  std::string_view bytes = in.text(0);
  if (equals_ignoring_case(in.text(1), "UTF-8")) return in.make_text(encoded(decoded(bytes)));
  const Charset& charset = charset_named(in.text(1));
  if (bytes.starts_with(charset.mark)) bytes.remove_prefix(charset.mark.size());
  if (bytes.size() % charset.width != 0) not_in_charset();
  std::u32string characters;
  for (; !bytes.empty(); bytes.remove_prefix(charset.width)) {
    const char32_t first = static_cast<unsigned char>(bytes.front());
    const char32_t last = static_cast<unsigned char>(bytes[charset.width - 1]);
    characters += charset.width == 1
                      ? first
                      : (charset.little_endian ? last << 8 | first : first << 8 | last);
    if (characters.back() >= charset.limit) not_in_charset();
  }
  return in.make_text(encoded(characters));
}

Value check_utf8(Arguments& in) { return Value::of_boolean(is_valid_utf8(in.text(0))); }

Value if_valid_utf8(Arguments& in) { return is_valid_utf8(in.text(0)) ? in[0] : Value(); }

Value valid_utf8(Arguments& in) {
  if (!is_valid_utf8(in.text(0))) unknown("a string that is not UTF-8");
  return in[0];
}

constexpr Function charset_conversion(std::string_view name, Parameter input, Type result,
                                      Computation compute, std::string_view example,
                                      ReleaseSet releases) {
  Function row = scalar(name, {input, String}, result, compute, example, releases);
  row.nulls = row.nulls.from(v4_0, Nulls::Always);
  row.traits = row.traits.from(v4_0, Trait::NeverConstant);
  return row;
}

constexpr Function kDecodeBytes = [] {
  Function row =
      charset_conversion("decode", Binary, kString, decode, "X'53514C', 'UTF-8'", before(v3_2));
  row.label = Spelling("").from(v3_2, "stringdecode").from(v3_4, "");
  return row;
}();

/// With more than two arguments, `decode` looks its first up among pairs of keys and results.
ExprRef decode_or_search(Tree& tree, Exprs arguments) {
  if (arguments.size() == 2) return make_call(tree, kDecodeBytes, arguments);
  const Fn equals = tree.dialect.has(kDecodeMatchesNull) ? Fn::NullSafeEqual : Fn::Equal;
  ExprVector branches;
  for (std::size_t i = 1; i + 1 < arguments.size(); i += 2) {
    branches.push_back(make_call(tree, equals, {arguments[0], arguments[i]}));
    branches.push_back(arguments[i + 1]);
  }
  branches.push_back(arguments.size() % 2 == 0 ? arguments.back() : tree.null_literal(kString));
  return make_call(tree, Fn::CaseWhen, branches);
}

enum class Encoding : std::uint8_t { Null, Hex, Utf8, Base64, Unknown };

Encoding encoding_of(const CallSite& site) {
  if (site.count() == 1) return Encoding::Hex;
  if (site.type(1).is_null()) return Encoding::Null;
  if (!site.argument(1)->foldable || !site.type(1).is_string()) return Encoding::Unknown;
  const auto text = constant_text(site.argument(1), site.tree);
  if (!text) return Encoding::Null;
  const std::string name = to_lower(*text);
  if (name == "utf-8" || (name == "utf8" && site.dialect.has(kUtf8NeedsNoDash)))
    return Encoding::Utf8;
  if (name == "base64") return Encoding::Base64;
  return name == "hex" ? Encoding::Hex : Encoding::Unknown;
}

bool to_binary_nullable(const CallSite& site) {
  const Encoding encoding = encoding_of(site);
  if (encoding == Encoding::Base64) return site.argument(0)->nullable;
  return encoding != Encoding::Utf8 || site.argument(0)->nullable ||
         site.dialect.has(kEncodingMayGiveNull);
}

template <bool Lenient>
Mismatch check_encoding(const CallSite& site) {
  if (const Mismatch found = constant_argument<1>(site)) return found;
  const bool forgiven = Lenient && site.type(1).is_string();
  if (forgiven || encoding_of(site) != Encoding::Unknown) return {};
  return {&mismatch::kUnknownEncoding, 1};
}

Value to_binary(Arguments& in) {
  const Encoding encoding = encoding_of({in.evaluator.tree, in.dialect, in.call});
  if (encoding == Encoding::Base64) return unbase64(in);
  if (encoding != Encoding::Hex) return encoding == Encoding::Utf8 ? in[0] : Value();
  const Value bytes = unhex(in);
  if (bytes.is_null()) unknown("to_binary of a malformed text");
  return bytes;
}

template <bool Lenient>
void print_to_binary(Printer& printer, const Call& call) {
  print_with_option(printer, call, 1, Lenient ? ", true)" : ", false)");
}

/// The lenient form gives NULL for an encoding that it does not know.
template <bool Lenient>
constexpr Function kToBinary{.name = "to_binary",
                             .releases = since(v3_3),
                             .parameters = {String, optional(String)},
                             .result = kBinary,
                             .traits = Trait::NeverConstant,
                             .precheck = check_encoding<Lenient>,
                             .nullable = to_binary_nullable,
                             .print = print_to_binary<Lenient>,
                             .compute = to_binary,
                             .example = "'53514C'"};

ExprRef try_to_binary(Tree& tree, Exprs arguments) {
  return null_on_failure(tree, make_call(tree, kToBinary<true>, arguments));
}

constexpr Function kEncodingRows[] = {
    scalar("hex", {one_of(Long, Binary, String)}, kString, hex, "255").with(Trait::EntersBranches),
    scalar("unhex", {String}, kBinary, unhex, "'53514C'")
        .with(Nulls::Always)
        .with_plan(kWithStrictnessFlag),
    scalar("base64", {Binary}, kString, base64, "'Spark'").with(Trait::EntersBranches),
    scalar("unbase64", {String}, kBinary, unbase64, "'U1FM'").with_plan(kWithStrictnessFlag),
    charset_conversion("encode", String, kBinary, encode, "'Spark', 'UTF-8'", kEveryRelease),
    kDecodeBytes,
    {.name = "decode",
     .releases = since(v3_2),
     .parameters = {Any, Any},
     .traits = Trait::Variadic,
     .plan = Spelling("decode(ArrayBuffer({*}))").from(v3_3, ""),
     .replacement = decode_or_search,
     .example = "X'53514C', 'UTF-8'"},
    kToBinary<false>,
    {.name = "try_to_binary",
     .releases = since(v3_3),
     .parameters = {String, optional(String)},
     .replacement = try_to_binary,
     .example = "'53514C'"},
    java_call("is_valid_utf8", {String}, kBoolean, check_utf8, "'Spark'", since(v4_0)),
    java_call("make_valid_utf8", {String}, kString, valid_utf8, "'Spark'", since(v4_0)),
    java_call("validate_utf8", {String}, kString, valid_utf8, "'Spark'", since(v4_0)),
    java_call("try_validate_utf8", {String}, kString, if_valid_utf8, "'Spark'", since(v4_0)),
    scalar("to_base32", {Binary}, kString, kNotComputed, "'Spark'", since(v4_3)),
    scalar("from_base32", {String}, kBinary, kNotComputed, "'KNYWY==='", since(v4_3)),
};

}  // namespace

Family encoding_functions() { return family_of<kEncodingRows>(); }

}  // namespace sqlexplain::rows
