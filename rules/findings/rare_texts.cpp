// Text, dates and patterns that few tables hold.

#include "dialect/behaviors.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/pattern_pieces.hpp"
#include "rules/findings/support/rare_cases.hpp"
#include "types/calendar.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// The first byte of a character that Java holds as two, and of any that is not ASCII.
constexpr unsigned char kFirstOfFourBytes = 0xF0;
constexpr unsigned char kFirstOfTwoBytes = 0xC0;

template <std::size_t Index, unsigned char Least>
bool may_have_byte(const Place& place, Detection& /*found*/) {
  return place.facts.may_be(place.argument(Index), [](const Value& value) {
    return any_of(value.text(),
                  [](char byte) { return static_cast<unsigned char>(byte) >= Least; });
  });
}

template <std::size_t Index>
bool is_not_known(const Place& place, Detection& /*found*/) {
  return Index < place.arguments().size() && !place.argument(Index)->foldable &&
         place.facts.known_values(place.argument(Index)) == nullptr;
}

bool has_unknown_pattern(const Place& place, Detection& found) {
  return is_not_known<1>(place, found) && reads_pattern(place);
}

bool parses_unknown_text(const Place& place, Detection& found) {
  return !formats(place) && reads_pattern(place) && is_not_known<0>(place, found);
}

bool has_unknown_delimiter(const Place& place, Detection& found) {
  return is_not_known<1>(place, found) || is_not_known<2>(place, found);
}

bool limits_unknown_split(const Place& place, Detection& found) {
  return is_not_known<1>(place, found) &&
         place.facts.may_be(place.arguments().back(),
                            [](const Value& limit) { return limit.integer() > 0; });
}

bool cuts_fraction_to_date(const Place& place, Detection& /*found*/) {
  return is_call_of(place.written, "to_date") && contains(place.text(1).value_or(""), 'S');
}

bool may_precede_time_zones(const Place& place, Detection& /*found*/) {
  const std::int64_t settled = Calendar().days({1920, 1, 1}) * kMicrosPerDay;
  return place.facts.may_be(place.argument(0),
                            [&](const Value& moment) { return moment.integer() < settled; });
}

template <TypeKind... Kinds>
bool reads_field_of(const Place& place, Detection& /*found*/) {
  return (contains_kind(place.expr->type, Kinds) || ...);
}

bool reads_typed_list(const Place& place, Detection& /*found*/) {
  return !place.expr->type.is_struct() && any_of(place.expr->type.fields(), [](const Field& part) {
    return !part.type.is_string();
  });
}

constexpr auto kReadsDatetimes = reads_field_of<TypeKind::Date, TypeKind::Timestamp>;
constexpr InlineList<std::string_view, 8> kReaders{"from_json", "from_csv"};
constexpr InlineList<std::string_view, 8> kZoneShifts{"from_utc_timestamp", "to_utc_timestamp"};

constexpr RareCase kOfCalls[] = {
    {kPatternUsers, {since(v3_0)}, "some patterns that a column may hold", has_unknown_pattern},
    {kPatternUsers, behavior::kCastsReadDatetimeWords, "'epoch' and 'today'", parses_unknown_text},
    {kPatternUsers, {since(v3_1)}, "the last second before 1970", cuts_fraction_to_date},
    {kZoneShifts, {since(v3_0)}, "a zone such as '+01:00'", is_not_known<1>},
    {kZoneShifts, {since(v3_0)}, "a time around 1900", may_precede_time_zones},
    {kReaders, {since(v3_0)}, R"("" in place of a number)", reads_typed_list},
    {kReaders, behavior::kSignedYears, "'epoch' or '202103' as a date", kReadsDatetimes},
    {kReaders, {since(v3_3)}, "a time such as 24:00:00", reads_field_of<TypeKind::Timestamp>},
    {{"from_csv"}, {since(v3_2)}, "a line break or a backslash", is_not_known<0>},
    {{"regexp_replace"}, behavior::kRegexpReplaceSkipsEmptyText, "empty text", is_not_known<1>},
    {{"str_to_map"}, {since(v3_0)}, "an empty delimiter", has_unknown_delimiter},
    {{"str_to_map"}, behavior::kSplitDropsEmptyTail, "an empty delimiter", has_unknown_delimiter},
    {{"str_to_map"}, {since(v4_1)}, "an empty delimiter", is_not_known<2>},
    {{"split"}, {since(v4_1)}, "an empty pattern", limits_unknown_split},
    {{"translate"}, {since(v3_2)}, "an emoji", may_have_byte<1, kFirstOfFourBytes>},
    {{"translate"}, {since(v3_2)}, "an emoji", may_have_byte<2, kFirstOfFourBytes>},
    {{"like", "ilike"}, {since(v4_1)}, "an emoji", may_have_byte<1, kFirstOfFourBytes>},
    {{"mask"}, {since(v4_3)}, "an emoji", may_have_byte<0, kFirstOfFourBytes>},
    {{"initcap"}, {since(v4_0)}, "a word that starts with ß", may_have_byte<0, kFirstOfTwoBytes>},
    {{"to_number", "try_to_number"}, {since(v4_1)}, "blank text", is_not_known<0>},
};

bool casts_between(const Place& place, bool (Type::*is_source)() const, Type to) {
  return (place.argument(0)->type.*is_source)() && place.expr->type.kind() == to.kind() &&
         !place.expr->foldable;
}

bool counts_endless_seconds(const Place& place, Detection& /*found*/) {
  constexpr double kMostSeconds = 9e12;
  return casts_between(place, &Type::is_integral, kTimestamp) &&
         place.facts.magnitude(place.argument(0)) > kMostSeconds;
}

bool reads_interval(const Place& place, Detection& /*found*/) {
  return casts_between(place, &Type::is_string, kCalendarInterval);
}

bool counts_microseconds(const Place& place, Detection& /*found*/) {
  return casts_between(place, &Type::is_timestamp, Type::decimal(kMaxPrecision, 0));
}

/// The optimizer takes the cast to float for one that loses nothing, and drops it.
bool widens_rounded_integer(const Place& place, Detection& /*found*/) {
  const auto* inner = place.argument(0)->as<Cast>();
  return place.expr->type == kDouble && inner != nullptr && inner->to == kFloat &&
         inner->child->type.is_integral() && !inner->child->foldable &&
         place.facts.magnitude(inner->child) > kLargestExactFloat;
}

/// ANSI mode adds a cast to double where a float meets a whole number.
bool ansi_widens_rounded_integer(const Place& place, Detection& found) {
  return !place.expr->get<Cast>().written.value && place.dialect.ansi() && !place.other.ansi() &&
         !is_call(place.consumer != nullptr ? place.consumer : place.expr, Fn::Divide) &&
         widens_rounded_integer(place, found);
}

constexpr RareCase kOfCasts[] = {
    {{}, {since(v3_4)}, "an integer above 16777216", widens_rounded_integer},
    {{}, {since(v4_0)}, "an integer above 16777216", ansi_widens_rounded_integer},
    {{}, {since(v3_0)}, "seconds of 14 digits or more", counts_endless_seconds},
    {{}, {since(v3_5)}, "seconds of 14 digits or more", counts_endless_seconds},
    {{}, {since(v3_1)}, "text without a digit or a Latin letter", reads_interval},
    {{}, {since(v4_1)}, "the last microsecond of 9999", counts_microseconds},
};

constexpr FindingKind kRareTextRows[] = {
    {.code = "rare-text",
     .impact = Corner,
     .summary = "A function gives another result, or fails, for text that few tables hold, such as "
                "an emoji or an empty delimiter. The finding says which.",
     .example = {v3_5, v4_1, "SELECT initcap(concat('ß', id)) FROM range(1)"},
     .applies = meets_any_of<kOfCalls>},
    {.code = "cast-of-rare-value",
     .impact = Corner,
     .summary = "A cast between times and numbers, through float, or to an interval gives another "
                "result for a value that few tables hold. The finding says which.",
     .example = {v3_2, v3_5,
                 "SELECT CAST(CAST(int(16777217 + id) AS FLOAT) AS DOUBLE) FROM range(1)"},
     .node = ExprKind::Cast,
     .applies = meets_any_of<kOfCasts>},
};

}  // namespace

List<FindingKind> rare_text_findings() { return kRareTextRows; }

}  // namespace sqlexplain
