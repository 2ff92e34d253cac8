// Functions on strings whose results differ.

#include "dialect/behaviors.hpp"
#include "dialect/runtime_settings.hpp"
#include "rules/findings/detection.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// `sentences` heeds a language that comes without a country.
constexpr Behavior kSentencesNeedNoCountry{since(v4_0)};
/// In the search form of `decode`, NULL matches NULL.
constexpr Behavior kDecodeFindsNull{since(v3_3)};

/// The text of a number, a date or a boolean is plain ASCII without spaces around it.
bool reads_free_text(const Place& place) {
  const Type written = without_casts(place.argument(0))->type;
  return written.is_string() || written == kBinary;
}

bool starts_beyond_ascii(std::string_view text) {
  return !text.empty() && static_cast<unsigned char>(text[0]) >= 0x80;
}

bool reads_wide_character(const Place& place, Detection& found) {
  return reads_free_text(place) && argument_may<0, starts_beyond_ascii>(place, found);
}

bool reads_padded_digits(const Place& place, Detection& found) {
  const auto is_padded = [](std::string_view text) { return text.starts_with(' '); };
  return reads_free_text(place) && may_meet_rare_text(place, is_padded, found);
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

/// `str_to_map` splits into entries without a limit, and each of those into two.
bool splits_pairs_at_nothing(const Place& place, Detection& /*found*/) {
  const bool drops_tail = place.differs_in(behavior::kSplitDropsEmptyTail);
  const bool keeps_rest = place.dialect.enabled(setting::kSplitTruncates) !=
                          place.other.enabled(setting::kSplitTruncates);
  return (drops_tail && place.text(1) == "") || ((drops_tail || keeps_rest) && place.text(2) == "");
}

bool searches_for_null(const Place& place, Detection& /*found*/) {
  const Exprs written = place.expr->get<Call>().held.value;
  if (written.size() < 3 || !written[0]->nullable) return false;
  for (std::size_t i = 1; i + 1 < written.size(); i += 2) {
    if (written[i]->nullable) return true;
  }
  return false;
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

constexpr FindingKind kTextFunctionRows[] = {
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
    {.code = "empty-map-delimiter",
     .impact = Changes,
     .summary = "With an empty delimiter, str_to_map follows the changes of split in 3.4 and 4.1.",
     .example = {v3_2, v3_5, "SELECT str_to_map(s, ',', '') FROM VALUES ('abc') t(s)"},
     .functions = {"str_to_map"},
     .consequence = "an empty delimiter cuts the text in one way on {1}, and in another on {0}",
     .applies = splits_pairs_at_nothing},
    {.code = "decode-finds-null",
     .impact = Changes,
     .summary = "From 3.3, the search form of decode matches NULL with NULL.",
     .example = {v3_2, v3_5, "SELECT decode(n, NULL, 'none', 'some') FROM VALUES (1), (NULL) t(n)"},
     .present = has<kDecodeFindsNull>,
     .functions = {"decode"},
     .consequence = "NULL matches nothing on {1}, and matches NULL on {0}",
     .applies = searches_for_null},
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

List<FindingKind> text_function_findings() { return kTextFunctionRows; }

}  // namespace sqlexplain
