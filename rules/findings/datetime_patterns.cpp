// Pattern letters that are refused or mean something else. 2.4 reads patterns with Java's
// SimpleDateFormat, and later releases with DateTimeFormatter.

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/runtime_behaviors.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/pattern_pieces.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// The release supports Java 8, on which it refuses LLL.
constexpr Behavior kMayRunOnJava8{before(v4_0)};

bool is_meaningless(Piece piece) {
  return piece.is_letter() && !piece.is_any_of("GyMLdDEFQqaHkKhmsSVzOXxZYwWuec");
}

bool is_refused(Piece piece, bool formatting, const Dialect& dialect) {
  if (piece.is_any_of("#{}YwWuec")) return true;
  if (!piece.is_letter()) return false;
  if (is_meaningless(piece)) return dialect.has(behavior::kInvalidPatternsFail);
  if (piece.is_any_of("EFQq") && !formatting) return true;
  if (piece.symbol == 'D' && piece.count == 2 && formatting) {
    return !dialect.has(behavior::kTwoDigitDayOfYearGrows);
  }
  const std::size_t most = piece.is_any_of("aF")        ? 1
                           : piece.is_any_of("dHkKhms") ? 2
                           : piece.is_any_of("D")       ? 3
                           : piece.is_any_of("GMLEQqz") ? 4
                           : piece.is_any_of("y")       ? 6
                                                        : 9;
  return piece.count > most;
}

void offer_replacement(const Place& place, std::string_view pattern, Detection& found) {
  const std::vector<Span> arguments = written_arguments(place.written);
  if (arguments.size() < 2) return;
  if (pattern == "u" && place.function() == "date_format") {
    found.offer({place.written->span, "CAST(weekday({0}) + 1 AS STRING)", {arguments[0]}, true});
  } else if (contains(pattern, 'Y') && !contains(pattern, '\'')) {
    std::string calendar_years(pattern);
    for (char& letter : calendar_years) letter = letter == 'Y' ? 'y' : letter;
    found.offer(Edit{arguments[1], formatted("'{}'", calendar_years), {}, false});
  }
}

bool is_refused(std::string_view pattern, bool formatting, const Dialect& dialect,
                Detection& found) {
  for (const Piece piece : pieces_of(pattern)) {
    if (!is_refused(piece, formatting, dialect)) continue;
    found.message =
        formatted("a pattern with '{}' works on {{1}}, but fails on {{0}}", piece.text());
    // DD fails only from the 100th day on, and a brace may belong to a variable.
    found.certain = piece.text() != "DD" && !contains(pattern, '{');
    return true;
  }
  return false;
}

bool has_refused_option(const Place& place, Detection& found) {
  const bool writes = place.function().starts_with("to_");
  const Type record = writes ? place.argument(0)->type : place.expr->type;
  const auto refuses = [&](TypeKind kind, std::string_view option) {
    return contains_kind(record, kind) &&
           is_refused(format_option(place.expr, option).value_or(""), writes, place.dialect, found);
  };
  return refuses(TypeKind::Date, "dateFormat") || refuses(TypeKind::Timestamp, "timestampFormat");
}

bool has_refused_letters(const Place& place, Detection& found) {
  if (contains(Names{"to_json", "from_json"}, place.function()))
    return has_refused_option(place, found);
  if (!contains(kPatternUsers, place.function()) || !reads_pattern(place)) return false;
  const std::optional<std::string_view> pattern = place.text(1);
  if (!pattern) return !place.argument(1)->foldable;
  if (!is_refused(*pattern, formats(place), place.dialect, found)) return false;
  offer_replacement(place, *pattern, found);
  return true;
}

bool has_meaningless_letter(const Place& place, Detection& found) {
  if (!uses_new_parser(place.other) || !reads_pattern(place) || place.function() == "date_format")
    return false;
  if (!place.text(1) && !place.argument(1)->foldable) return true;
  const std::string_view pattern = place.text(1).value_or("");
  return any_of(pieces_of(pattern), is_meaningless) &&
         is_refused(pattern, formats(place), place.dialect, found);
}

bool has_stand_alone_name(const Place& place, Detection& /*found*/) {
  return reads_pattern(place) && any_of(pieces_of(place.text(1).value_or("")), [](Piece piece) {
           return piece.is_any_of("L") && piece.count > 2;
         });
}

std::string_view new_meaning(Piece piece, bool formatting) {
  if (piece.is_any_of("[]"))
    return "square brackets are text on {1}, and mark an optional part on {0}";
  if (!formatting) {
    return piece.is_any_of("y") && piece.count == 2
               ? "the year '70' is 1970 on {1}, and 2070 on {0}"
               : "";
  }
  if (piece.is_any_of("F"))
    return "'F' counts weeks of the month on {1}, and days of the week on {0}";
  if (piece.is_any_of("S") && piece.count != 3) {
    return "'S' counts milliseconds on {1}, and is a fraction of a second on {0}";
  }
  if (piece.is_any_of("GZ") && piece.count > 3)
    return "the era or offset is spelled out on {0} only";
  if (piece.is_any_of("QqVOx")) return "the pattern is invalid on {1}, and gives text on {0}";
  return "";
}

bool has_changed_letters(const Place& place, Detection& found) {
  const std::optional<std::string_view> pattern =
      reads_pattern(place) ? place.text(1) : std::nullopt;
  for (const Piece piece : pieces_of(pattern.value_or(""))) {
    found.message = new_meaning(piece, formats(place));
    if (!found.message.empty()) return true;
  }
  return false;
}

constexpr FindingKind kDatetimePatternRows[] = {
    {.code = "datetime-pattern-refused",
     .impact = MayFail,
     .summary =
         "From 3.0, a pattern fails with the week-based letters Y, w, W and u, with too many "
         "of one letter, with # or braces, and with E or F when it parses.",
     .example = {v2_4, v3_2,
                 "SELECT date_format(d, 'YYYY-MM') FROM VALUES (DATE '2023-05-17') t(d)"},
     .present = uses_new_parser,
     .remedy = kOldParser,
     .consequence = "the pattern is not a literal, and {0} refuses letters that {1} accepts",
     .applies = has_refused_letters,
     .needs_no_types = true},
    {.code = "datetime-pattern-invalid",
     .impact = MayFail,
     .summary =
         "From 3.1, a pattern with a letter that has no meaning, such as a T outside quotes, "
         "is an error. 3.0 gives NULL.",
     .example = {v3_0, v3_1, "SELECT from_unixtime(id, 'yyyy-MM-ddTHH') FROM range(1)"},
     .present = has<behavior::kInvalidPatternsFail>,
     .functions = kPatternUsers,
     .consequence =
         "the pattern is not a literal, and an invalid one fails on {0}, where {1} gives NULL",
     .applies = has_meaningless_letter,
     .needs_no_types = true},
    {.code = "stand-alone-month",
     .impact = MayFail,
     .summary = "On Java 8, 3.x refuses LLL and LLLL in a pattern. MMM and MMMM work everywhere.",
     .example = {v2_4, v3_2, "SELECT date_format(d, 'LLL') FROM VALUES (DATE '2021-02-03') t(d)"},
     .present =
         [](const Dialect& spark) { return uses_new_parser(spark) && spark.has(kMayRunOnJava8); },
     .remedy = kOldParser,
     .functions = kPatternUsers,
     .consequence = "LLL works on {1}, but fails on {0} if that runs on Java 8",
     .applies = has_stand_alone_name},
    {.code = "datetime-pattern-meaning",
     .impact = Changes,
     .summary =
         "From 3.0, the letters F, S, GGGG and ZZZZ and square brackets mean something else, "
         "and a year parsed with yy is always in this century.",
     .example = {v2_4, v3_2, "SELECT to_date(s, 'MM/dd/yy') FROM VALUES ('01/02/70') t(s)"},
     .present = uses_new_parser,
     .remedy = kOldParser,
     .functions = kPatternUsers,
     .applies = has_changed_letters},
};

}  // namespace

List<FindingKind> datetime_pattern_findings() { return kDatetimePatternRows; }

std::optional<Detection> refusal_of_pattern(std::string_view pattern, bool formatting,
                                            const Dialect& before, const Dialect& after) {
  static_assert(kDatetimePatternRows[0].code == "datetime-pattern-refused");
  Detection found{.kind = &kDatetimePatternRows[0], .remedy = &kDatetimePatternRows[0].remedy};
  if (uses_new_parser(before) || !uses_new_parser(after) ||
      !is_refused(pattern, formatting, after, found)) {
    return std::nullopt;
  }
  return found;
}

}  // namespace sqlexplain
