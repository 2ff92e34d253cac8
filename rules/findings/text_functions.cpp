// Functions on strings and binary values whose results differ.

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
/// `sentences` heeds a language that comes without a country.
constexpr Behavior kSentencesNeedNoCountry{since(v4_0)};

/// The bytes that fill one line of Base64.
constexpr std::size_t kBytesPerBase64Line = 57;

template <std::size_t Index, bool (*Test)(std::string_view)>
bool argument_may(const Place& place, Detection& /*found*/) {
  return place.facts.may_be(place.argument(Index),
                            [](const Value& value) { return Test(value.text()); });
}

/// The text of a number, a date or a boolean is plain ASCII without spaces around it.
bool reads_free_text(const Place& place) {
  const Type written = without_casts(place.argument(0))->type;
  return written.is_string() || written == kBinary;
}

bool is_ascii(std::string_view text) {
  return all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

bool starts_beyond_ascii(std::string_view text) { return !is_ascii(text.substr(0, 1)); }
bool has_odd_length(std::string_view text) { return text.size() % 2 == 1; }

bool reads_wide_character(const Place& place, Detection& found) {
  return reads_free_text(place) && argument_may<0, starts_beyond_ascii>(place, found);
}

bool reads_padded_digits(const Place& place, Detection& found) {
  const auto is_padded = [](std::string_view text) { return text.starts_with(' '); };
  return reads_free_text(place) && may_meet_rare_text(place, is_padded, found);
}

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
  const bool is_digest = any_of(Names{"md5", "sha1", "sha2"}, [&](std::string_view name) {
    return is_call_of(place.argument(0), name);
  });
  return !is_digest && argument_may<0, has_odd_length>(place, found);
}

bool splits_at_nothing(const Place& place, Detection& /*found*/) { return place.text(1) == ""; }

bool splits_at_nothing_with_limit(const Place& place, Detection& found) {
  return splits_at_nothing(place, found) && place.arguments().size() > 2 &&
         place.facts.may_be(place.argument(2),
                            [](const Value& limit) { return limit.integer() > 0; });
}

bool splits_at_unknown_pattern(const Place& place, Detection& /*found*/) {
  return !place.argument(1)->foldable && !place.text(1) &&
         place.facts.may_be(place.argument(1),
                            [](const Value& pattern) { return pattern.text().empty(); });
}

bool decodes_strictly(const Place& place, Detection& found) {
  if (place.written != place.expr || to_lower(place.text(1).value_or("")).starts_with("utf"))
    return false;
  offer_function(place, "try_to_binary", to_lower(place.text(1).value_or("hex")) == "hex", found);
  return !is_call_of(place.argument(0), "hex") && !is_call_of(place.argument(0), "base64");
}

bool names_only_language(const Place& place, Detection& /*found*/) {
  return place.arguments().size() == 3 && place.argument(2)->nullable &&
         place.facts.may_be(place.argument(1),
                            [](const Value& language) { return !language.text().empty(); });
}

bool hashes_224_bits(const Place& place, Detection& /*found*/) {
  return place.facts.may_be(place.argument(1),
                            [](const Value& bits) { return bits.integer() == 224; });
}

/// Knows anchors, and single characters or escapes under `*` or `?`.
bool replaces_in_empty_text(const Place& place, Detection& /*found*/) {
  const std::optional<std::string_view> pattern = place.text(1);
  if (!pattern || place.text(2) == "") return false;
  for (std::size_t i = 0; i < pattern->size(); ++i) {
    if (contains(std::string_view("^$()"), (*pattern)[i])) continue;
    i += (*pattern)[i] == '\\' ? 2 : 1;
    if (i >= pattern->size() || !contains(std::string_view("*?"), (*pattern)[i])) return false;
  }
  return true;
}

constexpr FindingKind kRows[] = {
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
    {.code = "split-into-characters",
     .impact = Changes,
     .summary = "From 3.4, splitting at the empty pattern gives no empty string at the end.",
     .example = {v3_2, v3_5, "SELECT split(s, '') FROM VALUES ('ab') t(s)"},
     .present = has<behavior::kSplitDropsEmptyTail>,
     .functions = {"split"},
     .consequence = "'ab' becomes ['a', 'b', ''] on {1}, and ['a', 'b'] on {0}",
     .applies = splits_at_nothing},
    {.code = "split-at-empty-value",
     .impact = Corner,
     .summary = "From 3.4, split gives no empty string at the end where a pattern from a column is "
                "empty.",
     .example = {v3_3, v3_5, "SELECT split('ab', repeat(',', id)) FROM range(1)"},
     .present = has<behavior::kSplitDropsEmptyTail>,
     .functions = {"split"},
     .consequence = "an empty pattern makes ['a', 'b', ''] of 'ab' on {1}, and ['a', 'b'] on {0}",
     .applies = splits_at_unknown_pattern},
    {.code = "invalid-binary-text",
     .impact = MayFail,
     .summary = "From 3.4, to_binary fails on text that is not hexadecimal or Base64.",
     .example = {v3_3, v3_5, "SELECT to_binary(s, 'hex') FROM VALUES ('zz') t(s)"},
     .present = has<kToBinaryIsStrict>,
     .functions = {"to_binary"},
     .consequence = "text such as 'z!' fails on {0}, but not on {1}",
     .applies = decodes_strictly},
    {.code = "sentences-language",
     .impact = Changes,
     .summary = "Before 4.0, sentences ignores the language if the country is NULL.",
     .example = {v3_5, v4_1,
                 "SELECT size(sentences(s, 'th', NULL)[0]) FROM VALUES ('ภาษาไทยดีมาก') t(s)"},
     .present = has<kSentencesNeedNoCountry>,
     .functions = {"sentences"},
     .consequence = "without a country, words are found as in English on {1}, but not on {0}",
     .applies = names_only_language},
    {.code = "split-keeps-rest",
     .impact = Changes,
     .summary = "From 4.1, splitting at the empty pattern keeps the characters beyond the limit. "
                "From 3.4 to 4.0 it drops them.",
     .example = {v3_5, v4_1, "SELECT split(s, '', 2) FROM VALUES ('abc') t(s)"},
     .present = disabled<setting::kSplitTruncates>,
     .remedy = {&setting::kSplitTruncates},
     .functions = {"split"},
     .consequence = "'abc' with the limit 2 becomes ['a', 'b'] on {1}, and ['a', 'bc'] on {0}",
     .applies = splits_at_nothing_with_limit},
    {.code = "ascii-code-point",
     .impact = Changes,
     .summary = "From 3.2, ascii gives the code point of the first character, not its first byte.",
     .example = {v3_1, v3_2, "SELECT ascii(s) FROM VALUES ('é') t(s)"},
     .present = has<behavior::kAsciiGivesCodePoint>,
     .functions = {"ascii"},
     .consequence = "'é' is -61 on {1}, and 233 on {0}",
     .applies = reads_wide_character},
    {.code = "sha224-text",
     .impact = Changes,
     .summary = "Before 3.2, sha2 with 224 bits gives raw bytes instead of hexadecimal digits.",
     .example = {v3_1, v3_2, "SELECT length(sha2('a', 224))"},
     .present = has<behavior::kSha224IsHexadecimal>,
     .functions = {"sha2"},
     .consequence = "the digest is raw bytes on {1}, and hexadecimal digits on {0}",
     .applies = hashes_224_bits},
    {.code = "conv-trims-text",
     .impact = Corner,
     .summary = "From 3.2, conv ignores spaces before the digits.",
     .example = {v3_1, v3_2, "SELECT conv(s, 2, 10) FROM VALUES (' 10') t(s)"},
     .present = has<behavior::kConvTrims>,
     .functions = {"conv"},
     .consequence = "' 10' is 0 on {1}, and is read as '10' on {0}",
     .applies = reads_padded_digits},
    {.code = "replace-in-empty-text",
     .impact = Changes,
     .summary =
         "On 3.1, regexp_replace leaves an empty string alone even if the pattern matches it.",
     .example = {v3_1, v3_2, "SELECT regexp_replace(s, '^$', 'none') FROM VALUES ('') t(s)"},
     .present = has<behavior::kRegexpReplaceSkipsEmptyText>,
     .functions = {"regexp_replace"},
     .consequence = "an empty string stays empty on {0}, and is replaced on {1}",
     .applies = replaces_in_empty_text},
};

}  // namespace

List<FindingKind> text_function_findings() { return kRows; }

}  // namespace sqlexplain
