#pragma once

#include <optional>
#include <string>

#include "diagnostics/error.hpp"
#include "types/type.hpp"
#include "types/value.hpp"

namespace sqlexplain {

/// `1 years 2 days 3.5 seconds`, or the release's own form.
std::string calendar_interval_text(CalendarInterval interval, const Dialect& dialect);
/// `INTERVAL '1 02' DAY TO HOUR`, for a count of months or microseconds.
std::string ansi_interval_text(std::int64_t amount, Type type);
/// `1-2` or `1 02:00:00.000000000`, whatever the type's fields.
std::string hive_interval_text(std::int64_t amount, Type type);

/// How many months or microseconds one of the field is.
std::int64_t field_size(IntervalField field);

struct IntervalUnit {
  std::string_view name;
  IntervalField field;
  CalendarInterval size;
};

/// Finds a unit in the singular or plural, in any letter case. Null if there is none.
const IntervalUnit* find_interval_unit(std::string_view word);

struct ParsedInterval {
  /// Why the text is no interval: a kind whose one fact is the text.
  const ErrorKind* fault = nullptr;
  CalendarInterval interval;
  /// The largest and the smallest field that the text has.
  IntervalField start = IntervalField::Second;
  IntervalField end = IntervalField::Year;
};

/// Reads `1 year -2 days 1.5 seconds`, with an optional `interval` before it.
ParsedInterval parse_interval_units(std::string_view text);

/// Reads `1-2`, `1 02:03` or `INTERVAL '1-2' YEAR TO MONTH`, as the ANSI interval type says.
ParsedInterval parse_interval_fields(std::string_view text, Type type, const Dialect& dialect);

/// Months or microseconds, as an ANSI interval of this type counts. Nothing if it overflows.
std::optional<std::int64_t> interval_amount(CalendarInterval interval, Type type);

}  // namespace sqlexplain
