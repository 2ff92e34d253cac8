#include "base/text.hpp"
#include "diagnostics/literal_errors.hpp"
#include "dialect/behaviors.hpp"
#include "parser/literals.hpp"
#include "types/calendar.hpp"
#include "types/interval_text.hpp"
#include "types/scanner.hpp"

namespace sqlexplain {
namespace {

using enum IntervalField;

/// An interval literal may mix `'1-2' YEAR TO MONTH` with other parts.
constexpr Behavior kIntervalRangesAddUp{before(v3_0)};

Span place_of(const IntervalPart& part, const Tree& tree) {
  return part.span.empty() ? tree.origin : part.span;
}

bool is_range(const IntervalPart& part) { return !part.last_unit.empty(); }

ExprRef make_interval(const ParsedInterval& parsed, Tree& tree) {
  if (tree.dialect.enabled(setting::kLegacyInterval)) {
    return tree.literal(Value::of_interval(parsed.interval), kCalendarInterval);
  }
  if (parsed.start <= Month && parsed.end > Month) raise(error::kIntervalMixesKinds, tree.origin);
  const Type type = Type::interval(parsed.start, parsed.end);
  const auto amount = interval_amount(parsed.interval, type);
  if (!amount) raise(error::kIntervalTooLong, tree.origin);
  return tree.int_literal(*amount, type);
}

/// A minus before a quoted value cancels one inside it.
std::string signed_text(const IntervalPart& part) {
  if (!part.negated) return std::string(part.value);
  return part.value.starts_with('-') ? std::string(part.value.substr(1))
                                     : formatted("-{}", part.value);
}

/// `Unknown` if the release has no such range.
Type range_type(const IntervalPart& part, const Dialect& dialect) {
  const IntervalUnit* first = find_interval_unit(part.unit);
  const IntervalUnit* last = find_interval_unit(part.last_unit);
  const auto names_field = [](const IntervalUnit* unit, std::string_view word) {
    return unit != nullptr && unit->name.size() == word.size() && !unit->name.starts_with("w") &&
           (unit->field != Second || unit->name == "second");
  };
  // Early releases accept a plural as the first unit.
  const bool plural_first = dialect.has(kIntervalRangesAddUp) && first != nullptr;
  if (!names_field(first, plural_first ? first->name : part.unit) ||
      !names_field(last, part.last_unit))
    return {};
  if (first->field >= last->field || (first->field <= Month && last->field > Month)) return {};
  const Type type = Type::interval(first->field, last->field);
  return type == kYearMonth || type == kDayTime || dialect.has(behavior::kPartialDayTimeRanges)
             ? type
             : Type();
}

ParsedInterval read_range(const IntervalPart& part, const Tree& tree) {
  const Span place = place_of(part, tree);
  if (!part.quoted) raise(error::kIntervalRangeNeedsString, place);
  const Type type = range_type(part, tree.dialect);
  if (!type)
    raise(error::kIntervalRangeUnknown, place, {to_upper(part.unit), to_upper(part.last_unit)});
  const std::string text = signed_text(part);
  const ParsedInterval parsed = parse_interval_fields(text, type, tree.dialect);
  if (parsed.fault != nullptr) raise(*parsed.fault, place, {text});
  return parsed;
}

ParsedInterval read_units(List<IntervalPart> parts, const Tree& tree) {
  const Span place = place_of(parts.front(), tree);
  std::vector<std::string> pairs;
  for (const IntervalPart& part : parts) {
    if (part.quoted && any_of(part.value, is_letter))
      raise(error::kIntervalValueHasLetters, place, {part.value});
    pairs.push_back(formatted("{} {}", signed_text(part), part.unit));
  }
  const std::string text = join(pairs, " ");
  const ParsedInterval parsed = parse_interval_units(text);
  if (parsed.fault != nullptr) raise(*parsed.fault, place, {text});
  return parsed;
}

/// One part, on releases whose intervals count days as microseconds.
CalendarInterval read_part_alone(const IntervalPart& part, const Tree& tree) {
  const bool has_blanks =
      is_range(part) ? trim(part.value) != part.value : any_of(part.value, is_blank);
  if (has_blanks) raise(error::kBadTypedLiteral, place_of(part, tree), {"INTERVAL", part.value});
  CalendarInterval interval =
      (is_range(part) ? read_range(part, tree) : read_units({part}, tree)).interval;
  const auto micros = interval_amount(interval, kDayTime);
  if (!micros) raise(error::kIntervalTooLong, place_of(part, tree));
  // The minus of `-0.5` is lost with its zero.
  const bool loses_sign =
      !is_range(part) && contains(part.value, '.') && *micros < 0 && *micros > -kMicrosPerSecond;
  return {interval.months, 0, loses_sign ? -*micros : *micros};
}

ParsedInterval sum_of_parts(List<IntervalPart> parts, const Tree& tree) {
  Int128 months = 0;
  Int128 micros = 0;
  for (const IntervalPart& part : parts) {
    const CalendarInterval interval = read_part_alone(part, tree);
    months += interval.months;
    micros += interval.micros;
  }
  return {.interval = {static_cast<std::int32_t>(months), 0, static_cast<std::int64_t>(micros)}};
}

}  // namespace

ExprRef interval_string_literal(std::string_view text, Tree& tree) {
  const ParsedInterval parsed = parse_interval_units(text);
  if (parsed.fault != nullptr) raise(error::kBadTypedLiteral, tree.origin, {"INTERVAL", text});
  return make_interval(parsed, tree);
}

ExprRef interval_literal(List<IntervalPart> parts, Tree& tree) {
  if (parts.empty()) raise(error::kIntervalWithoutUnit, tree.origin);
  for (const IntervalPart& part : parts) {
    if (part.negated && part.quoted && !tree.dialect.has(behavior::kStandardIntervalStrings))
      raise(error::kIntervalSignOutsideQuotes, tree.origin);
  }
  if (tree.dialect.has(kIntervalRangesAddUp)) return make_interval(sum_of_parts(parts, tree), tree);
  if (!any_of(parts, is_range)) return make_interval(read_units(parts, tree), tree);
  if (parts.size() == 1) return make_interval(read_range(parts.front(), tree), tree);
  const IntervalPart* misplaced = &parts[1];
  while (!is_range(parts.front()) && !is_range(*misplaced)) ++misplaced;
  raise(error::kIntervalRangeNotAlone, place_of(*misplaced, tree));
}

}  // namespace sqlexplain
