// Casts that read or write text differently.

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/settings.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/cast_risks.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// The text of a calendar interval does not start with the word "interval".
constexpr Behavior kIntervalTextHasNoPrefix{since(v3_0)};

/// A cast to a whole number ignores control characters around the text.
constexpr Behavior kCastsTrimControlCharacters{since(v3_4)};
/// Text of more than 38 digits is no decimal, even if most of them are behind the point.
constexpr Behavior kLongFractionsAreNoDecimals{between(v3_1, v3_2)};

/// Java writes a decimal with an exponent once its first digit is this far behind the point.
constexpr int kPlainFractionDigits = 6;
constexpr Remedy kUncheckedStores{&setting::kStoreAssignment, "LEGACY"};

Type source(const Place& place) { return place.argument(0)->type; }

bool converts(const Place& place, FunctionRef<bool(Type, Type)> test) {
  return any_converted_pair(source(place), place.expr->type, test);
}

bool reads_padded_text(const Place& place, Detection& found) {
  const bool trims_now = converts(place, [](Type from, Type to) {
    return from.is_string() &&
           (to.is_integral() || to.is_decimal() || to.is_datetime() || to == kBoolean);
  });
  if (!trims_now) return false;
  if (!source(place).is_string()) return true;
  if (!place.facts.may_be_padded(place.argument(0))) return false;
  const Type to = place.expr->type;
  const std::string_view sample = to.is_numeric() ? "42" : to == kBoolean ? "true" : "2020-01-31";
  found.message =
      formatted("cast from string to {}, ' {}' is NULL on {{1}} and becomes {} on {{0}}",
                type_name(to, place.dialect), sample, sample);
  found.offer(wrapped(place.argument(0), "trim({0})", false));
  return true;
}

/// Java's own spellings were always read.
bool is_loose_infinity(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') || text.starts_with('-')) text.remove_prefix(1);
  return text != "Infinity" && text != "NaN" &&
         contains(Names{"inf", "infinity", "nan"}, to_lower(text));
}

bool is_datetime_word(std::string_view text) {
  const std::string lower = to_lower(trim(text));
  return any_of(Names{"epoch", "now", "today", "yesterday", "tomorrow"},
                [&](std::string_view word) { return lower.starts_with(word); });
}

/// A bare Z for UTC was always read.
bool has_zone_name(std::string_view text) {
  const std::size_t time = text.find(':');
  return time != std::string_view::npos &&
         any_of(text.substr(time), [](char letter) { return letter >= 'A' && letter < 'Z'; });
}

bool has_long_year(std::string_view text) {
  constexpr std::size_t kMostYearDigits = 7;
  text = trim(text);
  const bool has_sign = text.starts_with('+') || text.starts_with('-');
  if (has_sign) text.remove_prefix(1);
  const std::size_t digits = std::min(text.size(), text.find_first_not_of("0123456789"));
  return digits >= (has_sign ? 4 : 5) && digits <= kMostYearDigits;
}

bool reads_rare_text(const Place& place, bool (Type::*is_target)() const,
                     FunctionRef<bool(std::string_view)> is_rare, Detection& found) {
  return converts(place,
                  [&](Type from, Type to) { return from.is_string() && (to.*is_target)(); }) &&
         (!source(place).is_string() || may_meet_rare_text(place, is_rare, found));
}

/// Text that comes from a number has no words in it.
bool may_have_words(const Place& place) { return !without_casts(place.expr)->type.is_numeric(); }

bool reads_infinity(const Place& place, Detection& found) {
  return may_have_words(place) &&
         reads_rare_text(place, &Type::is_floating, is_loose_infinity, found);
}

/// Later releases still read these words from a constant.
bool reads_datetime_word(const Place& place, Detection& found) {
  if (place.expr->foldable && place.other.has(behavior::kCastsReadDatetimeWords)) return false;
  return may_have_words(place) &&
         reads_rare_text(place, &Type::is_datetime, is_datetime_word, found);
}

bool reads_zone_name(const Place& place, Detection& found) {
  return may_have_words(place) && reads_rare_text(place, &Type::is_timestamp, has_zone_name, found);
}

bool reads_long_year(const Place& place, Detection& found) {
  return reads_rare_text(place, &Type::is_datetime, has_long_year, found);
}

bool reads_control_character(const Place& place, Detection& found) {
  const auto is_control = [](char byte) {
    return byte == '\x7f' ||
           (static_cast<unsigned char>(byte) < ' ' && (byte < '\t' || byte > '\r'));
  };
  const auto is_rare = [&](std::string_view text) {
    return !text.empty() && (is_control(text.front()) || is_control(text.back()));
  };
  return source(place).is_string() && place.facts.may_be_padded(place.argument(0)) &&
         reads_rare_text(place, &Type::is_integral, is_rare, found);
}

bool reads_long_fraction(const Place& place, Detection& found) {
  const auto is_rare = [](std::string_view text) {
    return text.size() > kMaxPrecision + 1 && contains(text, '.');
  };
  return reads_rare_text(place, &Type::is_decimal, is_rare, found);
}

bool prints_nested(Type from, Type to) {
  if (to.is_string())
    return from.is_nested() &&
           (!from.is_array() || from.contains_null() || from.element().is_nested());
  for (std::size_t i = 0; i < std::min(from.fields().size(), to.fields().size()); ++i) {
    if (prints_nested(from.fields()[i].type, to.fields()[i].type)) return true;
  }
  return false;
}

bool writes_nested(const Place& place, Detection& /*found*/) {
  return prints_nested(source(place), place.expr->type);
}

bool writes_calendar_interval(const Place& place, Detection& /*found*/) {
  return converts(place,
                  [](Type from, Type to) { return from == kCalendarInterval && to.is_string(); });
}

bool writes_tiny_decimal(const Place& place, Detection& found) {
  const bool has_tiny_values = converts(place, [](Type from, Type to) {
    return from.is_decimal() && from.scale() > kPlainFractionDigits && to.is_string();
  });
  const auto is_plain = [&](const Dialect& dialect) {
    return dialect.has(behavior::kAnsiDecimalTextIsPlain) &&
           (place.stores ? dialect.value(setting::kStoreAssignment) == "ANSI" : dialect.ansi());
  };
  if (place.stores) found.remedy = &kUncheckedStores;
  return has_tiny_values && is_plain(place.dialect) != is_plain(place.other) &&
         place.facts.may_be(place.argument(0), [&](const Value& value) {
           return std::abs(numeric_value(value, source(place))) < 1e-6;
         });
}

bool narrows_timestamp(const Place& place, Detection& /*found*/) {
  return source(place).is_timestamp() && place.expr->type.is_integral() &&
         place.expr->type != kLong && place.expr->get<Cast>().mode == CastMode::Legacy;
}

constexpr FindingKind kCastRows[] = {
    {.code = "cast-trims-text",
     .impact = Changes,
     .summary = "From 3.0, a cast to an integer, decimal, boolean, date or timestamp ignores white "
                "space around the text. 2.4 gives NULL for such text.",
     .example = {v2_4, v3_2, "SELECT CAST(s AS INT) FROM VALUES (' 42') t(s)"},
     .present = has<behavior::kCastsTrimWhitespace>,
     .node = ExprKind::Cast,
     .consequence = "text with spaces around it is NULL on {1}, and is converted on {0}",
     .applies = reads_padded_text},
    {.code = "cast-reads-infinity",
     .impact = Corner,
     .summary = "From 3.0, a cast to float or double reads 'inf', 'infinity' and 'nan' in any "
                "letter case.",
     .example = {v2_4, v3_2, "SELECT CAST(s AS DOUBLE) FROM VALUES ('inf') t(s)"},
     .present = has<behavior::kCastsReadInfinityWords>,
     .node = ExprKind::Cast,
     .consequence = "'inf' and 'nan' are NULL on {1}, and Infinity and NaN on {0}",
     .applies = reads_infinity},
    {.code = "cast-reads-datetime-words",
     .impact = Corner,
     .summary = "Only 3.0 and 3.1 read 'epoch', 'now', 'today', 'yesterday' and 'tomorrow' from a "
                "column that is cast to a date or timestamp.",
     .example = {v3_1, v3_2, "SELECT CAST(s AS DATE) FROM VALUES ('epoch') t(s)"},
     .present = has<behavior::kCastsReadDatetimeWords>,
     .node = ExprKind::Cast,
     .consequence = "'epoch' and 'today' are dates on {0}, but not on {1}",
     .applies = reads_datetime_word},
    {.code = "cast-reads-zone-names",
     .impact = Corner,
     .summary = "From 3.0, the text of a timestamp may end with the name of a time zone.",
     .example = {v2_4, v3_2,
                 "SELECT CAST(s AS TIMESTAMP) FROM VALUES ('2020-01-31 10:00:00 UTC') t(s)"},
     .present = has<behavior::kZoneNamesInTimestamps>,
     .node = ExprKind::Cast,
     .consequence = "'2020-01-31 10:00:00 UTC' is NULL on {1}, and a timestamp on {0}",
     .applies = reads_zone_name},
    {.code = "cast-reads-long-years",
     .impact = Corner,
     .summary = "From 3.2, a year may have more than four digits, so a key such as '202001' is no "
                "longer NULL as a date or timestamp.",
     .example = {v3_1, v3_2, "SELECT year(CAST(s AS DATE)) FROM VALUES ('202001') t(s)"},
     .present = has<behavior::kSignedYears>,
     .node = ExprKind::Cast,
     .consequence = "'202001' is NULL on {1}, and the year 202001 on {0}",
     .applies = reads_long_year},
    {.code = "cast-trims-control-characters",
     .impact = Corner,
     .summary = "From 3.4, a cast to an integer ignores control characters around the text.",
     .example = {v3_3, v3_5, "SELECT CAST(concat(chr(8 + id), '12') AS INT) FROM range(1)"},
     .present = has<kCastsTrimControlCharacters>,
     .node = ExprKind::Cast,
     .consequence = "digits beside a control character are NULL on {1}, and a number on {0}",
     .applies = reads_control_character},
    {.code = "cast-reads-long-fractions",
     .impact = Corner,
     .summary = "On 3.1, text of more than 38 digits is NULL as a decimal, even if it could be "
                "rounded.",
     .example = {v3_1, v3_2,
                 "SELECT CAST(concat('1.', repeat(id, 40)) AS DECIMAL(5,2)) FROM range(1)"},
     .present = has<kLongFractionsAreNoDecimals>,
     .node = ExprKind::Cast,
     .consequence = "a fraction of 40 digits is NULL on {0}, and is rounded on {1}",
     .applies = reads_long_fraction},
    {.code = "nested-value-text",
     .impact = Changes,
     .summary = "From 3.1, the text of a struct or map has curly braces, and a NULL inside an "
                "array, map or struct is written as null.",
     .example = {v2_4, v3_2, "SELECT CAST(struct(n, NULL) AS STRING) FROM VALUES (1) t(n)"},
     .present = disabled<setting::kComplexTypesToString>,
     .remedy = {&setting::kComplexTypesToString},
     .node = ExprKind::Cast,
     .consequence = "text such as '[1,]' on {1} is '[1, null]' on {0}, with braces for a struct "
                    "or map",
     .applies = writes_nested},
    {.code = "interval-text",
     .impact = Changes,
     .summary = "From 3.0, the text of a calendar interval does not start with the word interval.",
     .example = {v2_4, v3_1, "SELECT CAST(INTERVAL 1 DAY AS STRING)"},
     .present = has<kIntervalTextHasNoPrefix>,
     .node = ExprKind::Cast,
     .consequence = "'interval 1 days' on {1} is '1 days' on {0}",
     .applies = writes_calendar_interval},
    {.code = "decimal-text",
     .impact = Changes,
     .summary = "From 3.4, in ANSI mode and in an INSERT, the text of a decimal below 0.000001, "
                "zero included, has no exponent.",
     .example = {v3_5, v4_1, "SELECT CAST(d AS STRING) FROM VALUES (0.00000001) t(d)"},
     .remedy = {&setting::kAnsi},
     .node = ExprKind::Cast,
     .consequence = "'1E-8' on {1} is '0.00000001' on {0}, and '0E-8' is '0.00000000'",
     .applies = writes_tiny_decimal},
    {.code = "timestamp-to-int",
     .impact = Changes,
     .summary = "From 4.0, outside ANSI mode, a timestamp is NULL if its seconds do not fit the "
                "integer type. Earlier releases wrap around. For int, that is from 2038 on.",
     .example = {v3_5, v4_1,
                 "SET spark.sql.ansi.enabled=false;\n"
                 "SELECT CAST(ts AS INT) FROM VALUES (TIMESTAMP '2040-01-01 00:00:00') t(ts)"},
     .present = has<behavior::kTimestampToIntMayOverflow>,
     .node = ExprKind::Cast,
     .consequence = "seconds that do not fit wrap around on {1}, and are NULL on {0}",
     .applies = narrows_timestamp},
};

}  // namespace

List<FindingKind> cast_findings() { return kCastRows; }

}  // namespace sqlexplain
