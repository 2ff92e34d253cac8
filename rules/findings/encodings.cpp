// Character sets, Base64 and hexadecimal digits.

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/runtime_settings.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// `unbase64` fails on text that is not Base64.
constexpr Behavior kBase64IsChecked{since(v3_3)};
/// `to_binary` fails on text that is not in its encoding.
constexpr Behavior kToBinaryIsStrict{since(v3_4)};
/// The bytes that fill one line of Base64.
constexpr std::size_t kBytesPerBase64Line = 57;
/// `reverse` takes a binary value as it is, and not as text.
constexpr Behavior kReversesBytes{since(v4_2)};

bool is_ascii(std::string_view text) {
  return all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

bool has_odd_length(std::string_view text) { return text.size() % 2 == 1; }

/// A last group of one character, or of two with a single `=`, does not make a byte.
bool ends_in_partial_byte(std::string_view text) {
  return text.size() % 4 == 1 || (text.size() % 4 != 0 && text.ends_with('='));
}

bool is_rare_charset(std::string_view name) {
  constexpr std::string_view kStandard[] = {"us-ascii", "iso-8859-1", "utf-8", "utf-16",
                                            "utf-16be", "utf-16le",   "utf-32"};
  return !contains(kStandard, to_lower(name));
}

/// A `decode` may also just wrap the call or the CASE that it stands for.
bool has_charset(const Place& place) { return place.arguments().size() > 1; }

bool uses_rare_charset(const Place& place, Detection& found) {
  if (!has_charset(place)) return false;
  if (equals_ignoring_case(place.text(1).value_or(""), "utf8")) {
    found.offer(Edit{as_written(place.argument(1))->span, "'UTF-8'", {}, true});
  }
  const auto name = place.argument(1)->foldable ? place.text(1) : std::nullopt;
  if (name && !contains(*name, '{')) {
    found.message = formatted("the character set '{}' works on {{1}}, but fails on {{0}}", *name);
    found.certain = true;
  }
  return argument_may<1, is_rare_charset>(place, found);
}

bool converts_bad_characters(const Place& place, Detection& /*found*/) {
  const bool holds_everything = to_lower(place.text(1).value_or("")).starts_with("utf");
  return has_charset(place) && !(place.function() == "encode" && holds_everything) &&
         place.facts.may_be(place.argument(0),
                            [](const Value& value) { return !is_ascii(value.text()); });
}

bool ignores_line_breaks(ExprRef consumer, ValueFacts& facts) {
  if (!is_call_of(consumer, "replace")) return is_call_of(consumer, "unbase64");
  const Exprs arguments = consumer->children;
  return facts.constant(arguments[1]) == Value::of_text("\r\n") &&
         (arguments.size() < 3 || facts.constant(arguments[2]) == Value::of_text(""));
}

bool encodes_many_bytes(const Place& place, Detection& found) {
  if (ignores_line_breaks(place.consumer, place.facts)) return false;
  found.offer(wrapped(place.expr, R"(replace({0}, '\r\n', ''))", true));
  return !without_casts(place.argument(0))->type.is_numeric() &&
         place.facts.may_be(place.argument(0), [](const Value& bytes) {
           return bytes.text().size() > kBytesPerBase64Line;
         });
}

bool decodes_bad_base64(const Place& place, Detection& found) {
  return !is_call_of(place.argument(0), "base64") &&
         argument_may<0, ends_in_partial_byte>(place, found);
}

bool reads_odd_digits(const Place& place, Detection& found) {
  const bool is_digest = is_call_of_any(place.argument(0), {"md5", "sha1", "sha2"});
  return !is_digest && argument_may<0, has_odd_length>(place, found);
}

bool decodes_strictly(const Place& place, Detection& found) {
  if (place.written != place.expr || to_lower(place.text(1).value_or("")).starts_with("utf"))
    return false;
  offer_function(place, "try_to_binary", to_lower(place.text(1).value_or("hex")) == "hex", found);
  return !is_call_of_any(place.argument(0), {"hex", "base64"});
}

bool has_url_digit(std::string_view text) { return contains(text, '-') || contains(text, '_'); }

bool decodes_url_alphabet(const Place& place, Detection& found) {
  const ExprRef text = place.argument(0);
  const bool is_translated = is_call_of_any(text, {"translate", "replace"});
  found.offer(wrapped(text, "translate({0}, '-_', '+/')", true));
  return place.written == place.expr && !is_call_of(text, "base64") && !is_translated &&
         argument_may<0, has_url_digit>(place, found);
}

bool reverses_bytes(const Place& place, Detection& /*found*/) {
  return as_written(place.argument(0))->type == kBinary;
}

constexpr FindingKind kEncodingRows[] = {
    {.code = "unsupported-charset",
     .impact = MayFail,
     .summary = "From 4.0, encode and decode take only US-ASCII, ISO-8859-1, UTF-8, UTF-16, "
                "UTF-16BE, UTF-16LE and UTF-32, spelled like that.",
     .example = {v3_5, v4_1, "SELECT encode(s, 'GBK') FROM VALUES ('tea') t(s)"},
     .present = disabled<setting::kJavaCharsets>,
     .remedy = {&setting::kJavaCharsets},
     .functions = {"encode", "decode"},
     .consequence = "a character set such as GBK works on {1}, but fails on {0}",
     .applies = uses_rare_charset},
    {.code = "unconvertible-character",
     .impact = MayFail,
     .summary = "From 4.0, encode fails on a character that the character set lacks, and decode on "
                "bytes that are not a character.",
     .example = {v3_5, v4_1, "SELECT encode(s, 'US-ASCII') FROM VALUES ('thé') t(s)"},
     .present = disabled<setting::kReplaceBadCharacters>,
     .remedy = {&setting::kReplaceBadCharacters},
     .functions = {"encode", "decode"},
     .consequence = "what cannot be converted is replaced on {1}, but fails on {0}",
     .applies = converts_bad_characters},
    {.code = "base64-line-breaks",
     .impact = Changes,
     .summary = "From 3.3, base64 breaks its text into lines of 76 characters.",
     .example = {v3_2, v3_5, "SELECT length(base64(repeat('a', n))) FROM VALUES (58) t(n)"},
     .present = enabled<setting::kChunkBase64>,
     .remedy = {&setting::kChunkBase64},
     .functions = {"base64"},
     .consequence = "the text for more than 57 bytes has line breaks on {0}, and none on {1}",
     .applies = encodes_many_bytes},
    {.code = "invalid-base64",
     .impact = MayFail,
     .summary = "From 3.3, unbase64 fails on text that ends in the middle of a byte.",
     .example = {v3_2, v3_5, "SELECT unbase64(s) FROM VALUES ('a') t(s)"},
     .present = has<kBase64IsChecked>,
     .functions = {"unbase64"},
     .consequence = "text such as 'a' gives some bytes on {1}, but fails on {0}",
     .applies = decodes_bad_base64},
    {.code = "unhex-odd-length",
     .impact = Changes,
     .summary = "Up to 3.2, unhex gives wrong bytes for an odd number of digits above one.",
     .example = {v3_2, v3_5, "SELECT hex(unhex(s)) FROM VALUES ('ABC') t(s)"},
     .present = has<behavior::kUnhexPadsOnTheLeft>,
     .functions = {"unhex"},
     .consequence = "'ABC' is X'BC00' on {1}, and X'0ABC' on {0}",
     .applies = reads_odd_digits},
    {.code = "invalid-binary-text",
     .impact = MayFail,
     .summary = "From 3.4, to_binary fails on text that is not hexadecimal or Base64.",
     .example = {v3_3, v3_5, "SELECT to_binary(s, 'hex') FROM VALUES ('zz') t(s)"},
     .present = has<kToBinaryIsStrict>,
     .functions = {"to_binary"},
     .consequence = "text such as 'z!' fails on {0}, but not on {1}",
     .applies = decodes_strictly},
    {.code = "base64-url-alphabet",
     .impact = Changes,
     .summary = "Up to 3.2, unbase64 also reads the digits - and _ that URLs and web tokens use. "
                "Later releases skip them.",
     .example = {v3_2, v3_5, "SELECT hex(unbase64(s)) FROM VALUES ('-128') t(s)"},
     .present = has<kBase64IsChecked>,
     .functions = {"unbase64"},
     .consequence = "- and _ are digits on {1}, and are skipped on {0}",
     .applies = decodes_url_alphabet},
    {.code = "reversed-bytes",
     .impact = Changes,
     .summary = "From 4.2, reverse of a binary value is binary. Earlier it is a string.",
     .example = {v4_1, v4_2, "SELECT reverse(b) FROM VALUES (X'6162') t(b)"},
     .present = has<kReversesBytes>,
     .functions = {"reverse"},
     .consequence = "this reverses characters and is a string on {1}, but is binary on {0}",
     .applies = reverses_bytes},
};

}  // namespace

List<FindingKind> encoding_findings() { return kEncodingRows; }

}  // namespace sqlexplain
