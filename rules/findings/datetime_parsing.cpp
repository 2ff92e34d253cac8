// What becomes of text that does not quite match its datetime pattern.

#include "base/ascii.hpp"
#include "dialect/runtime_behaviors.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/pattern_pieces.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// `to_timestamp` with a pattern keeps the fraction of a second.
constexpr Behavior kParsedTimestampsKeepFractions{since(v3_0)};

/// Whether the text has a digit for each letter of the pattern, and nothing else of its own.
bool has_shape_of(std::string_view text, std::string_view pattern) {
  std::size_t at = 0;
  for (const Piece piece : pieces_of(pattern)) {
    for (std::size_t i = 0; i < piece.count; ++i, ++at) {
      if (at == text.size()) return false;
      if (piece.is_letter() ? !is_digit(text[at]) : text[at] != piece.symbol) return false;
    }
  }
  return at == text.size();
}

bool may_meet_odd_text(const Place& place) {
  if (!reads_pattern(place)) return false;
  const std::optional<std::string_view> pattern = place.text(1);
  const ExprRef text = place.argument(0);
  if (!pattern) return true;
  if (is_call_of_any(text, {"date_format", "from_unixtime"})) {
    return !equal(text->children[1], place.argument(1));
  }
  return place.facts.may_be(
      text, [&](const Value& value) { return !has_shape_of(value.text(), *pattern); });
}

/// Text of the right shape can still be no date, as '2020-13-45' is.
bool may_fail_on_known_text(const Place& place) {
  return place.facts.known_values(place.argument(0)) != nullptr &&
         !place.facts.results_of(place.expr);
}

bool parses_bad_text(const Place& place, Detection& found) {
  const std::string_view written = place.written->get<Call>().function->name;
  const bool may_fail = reads_pattern(place) && (place.expr->foldable || may_meet_odd_text(place) ||
                                                 may_fail_on_known_text(place));
  if (!may_fail || written.starts_with("try_")) return false;
  if (written.starts_with("to_timestamp_")) return true;
  // The old parser read some text for which this gives NULL.
  offer_function(place, "try_to_timestamp", uses_new_parser(place.other), found);
  if (found.rewrites.empty() || written == "to_timestamp") return true;
  Edit& edit = found.rewrites.back().back();
  if (written == "to_date") {
    edit.pattern = formatted("CAST({} AS DATE)", edit.pattern);
  } else if (edit.parts.size() == 1) {
    edit.pattern = "unix_timestamp(try_to_timestamp({0}, 'yyyy-MM-dd HH:mm:ss'))";
  } else {
    edit.pattern = formatted("unix_timestamp({})", edit.pattern);
  }
  return true;
}

bool keeps_fraction(const Place& place, Detection& found) {
  if (place.arguments().size() < 2 || !is_call_of(place.written, "to_timestamp")) return false;
  if (is_call_of(place.consumer, "date_trunc")) return false;
  const Type input = place.argument(0)->type;
  const std::optional<std::string_view> pattern = place.text(1);
  if (input == kDate || (input.is_string() && pattern && !contains(*pattern, 'S'))) return false;
  found.offer(wrapped(place.written, "date_trunc('SECOND', {0})", true));
  return true;
}

/// What only the old parser reads is NULL, unless the policy or ANSI mode makes it an error.
bool loose_text_is_null(const Dialect& dialect) {
  return has_policy(dialect, "CORRECTED") && !dialect.ansi();
}

bool was_lenient(const Place& place, Detection& /*found*/) {
  return !uses_new_parser(place.other) && may_meet_odd_text(place);
}

constexpr InlineList<std::string_view, 8> kParsers{
    "unix_timestamp", "to_unix_timestamp", "gettimestamp",    "to_date",
    "to_timestamp",   "to_timestamp_ltz",  "to_timestamp_ntz"};

constexpr FindingKind kDatetimeParsingRows[] = {
    {.code = "strict-datetime-parsing",
     .impact = MayFail,
     .summary = "2.4 ignores text after the end of the pattern, and takes 1 for 01. From 3.0 such "
                "text is an error.",
     .example = {v2_4, v3_2,
                 "SELECT unix_timestamp(s, 'yyyy-MM-dd') FROM VALUES ('2023-02-03 04:05') t(s)"},
     .present =
         [](const Dialect& spark) { return uses_new_parser(spark) && !loose_text_is_null(spark); },
     .remedy = kOldParser,
     .functions = kParsers,
     .consequence = "text that goes on after the pattern, or lacks a leading zero, is read on {1} "
                    "but fails on {0}",
     .applies = was_lenient},
    {.code = "loose-datetime-text-is-null",
     .impact = Changes,
     .summary = "Text that only the parser of 2.4 reads is NULL under the parser policy CORRECTED, "
                "which is the default from 4.0, once ANSI mode is off.",
     .example = {v2_4, v4_1,
                 "SET spark.sql.ansi.enabled=false;\n"
                 "SELECT unix_timestamp(s, 'yyyy-MM-dd') FROM VALUES ('2023-02-03 04:05') t(s)"},
     .present = loose_text_is_null,
     .remedy = kOldParser,
     .functions = kParsers,
     .consequence = "text that goes on after the pattern, or lacks a leading zero, is read on {1} "
                    "but is NULL on {0}",
     .applies = was_lenient},
    {.code = "unparsable-datetime",
     .impact = MayFail,
     .summary = "In ANSI mode, to_date, to_timestamp and unix_timestamp fail on text that does not "
                "match the pattern.",
     .example = {v3_5, v4_1, "SELECT to_date(s, 'yyyy-MM-dd') FROM VALUES ('unknown') t(s)"},
     .present = ansi_with<behavior::kAnsiChecksParsedText>,
     .remedy = {&setting::kAnsi},
     .functions = kParsers,
     .consequence = "text that does not match the pattern fails on {0}, where {1} gives NULL",
     .applies = parses_bad_text},
    {.code = "timestamp-keeps-fraction",
     .impact = Changes,
     .summary = "On 2.4, to_timestamp with a pattern drops the fraction of a second.",
     .example = {v2_4, v3_2,
                 "SELECT to_timestamp(s, 'yyyy-MM-dd HH:mm:ss.SSS') "
                 "FROM VALUES ('2020-01-31 10:00:00.123') t(s)"},
     .present = has<kParsedTimestampsKeepFractions>,
     .functions = kParsers,
     .consequence = "10:00:00.123 is cut to 10:00:00 on {1}, and kept on {0}",
     .applies = keeps_fraction},
};

}  // namespace

List<FindingKind> datetime_parsing_findings() { return kDatetimeParsingRows; }

}  // namespace sqlexplain
