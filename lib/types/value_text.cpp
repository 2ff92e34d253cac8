#include "types/value_text.hpp"

#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "types/collation.hpp"
#include "types/datetime_text.hpp"
#include "types/floating_text.hpp"
#include "types/interval_text.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// In SQL text a float is `CAST('1.5' AS FLOAT)`, with quotes.
constexpr Behavior kFloatSqlIsQuoted{since(v3_0)};
/// In SQL text a timestamp is `TIMESTAMP('… 00:00:00.0')`.
constexpr Behavior kTimestampSqlIsACall{before(v3_0)};
/// Plan text shows dates and timestamps as such, not as counts since 1970.
constexpr Behavior kPlansShowDatetimes{since(v3_2)};
/// Plan text wraps a map literal in `map(…)`.
constexpr Behavior kMapLiteralsShowTheirType{since(v3_0)};
/// SQL text spells out an array, map or struct literal as a call.
constexpr Behavior kNestedLiteralsAsCalls{since(v3_3)};

std::string stored_text(const Value& value, Type type, const Dialect& dialect);

/// Every `step`th item from `first` on, in brackets.
std::string stored_items(List<Value> items, Type type, std::size_t first, std::size_t step,
                         const Dialect& dialect) {
  std::string text = "[";
  for (std::size_t i = first; i < items.size(); i += step) {
    if (i != first) text += ',';
    text += stored_text(items[i], field_of_item(type, i).type, dialect);
  }
  return text + "]";
}

/// Spark's inner form of a value, in which dates and ANSI intervals are plain numbers.
std::string stored_text(const Value& value, Type type, const Dialect& dialect) {
  if (value.is_null()) return "null";
  if (type.is_map()) {
    return formatted("keys: {}, values: {}", stored_items(value.items(), type, 0, 2, dialect),
                     stored_items(value.items(), type, 1, 2, dialect));
  }
  if (type.is_struct() && value.items().empty()) return "[empty row]";
  if (type.is_nested()) return stored_items(value.items(), type, 0, 1, dialect);
  if (type.is_datetime() || type.is_ansi_interval()) return std::to_string(value.integer());
  // Inside a nested value Spark shows an address here, which changes from run to run.
  if (type == kBinary) return "0x" + hex_text(value.text());
  return scalar_text(value, type, dialect);
}

std::string as_string_literal(std::string_view text) {
  std::string sql = "'";
  for (const char c : text) {
    if (c == '\\' || c == '\'') sql += '\\';
    sql += c;
  }
  return sql + "'";
}

std::string floating_sql(double number, Type type, const Dialect& dialect) {
  const std::string text = floating_text(number, type);
  if (type == kDouble && std::isfinite(number)) return text + "D";
  const bool has_quotes = !std::isfinite(number) || dialect.has(kFloatSqlIsQuoted);
  return formatted("CAST({} AS {})", has_quotes ? as_string_literal(text) : text,
                   type_sql(type, dialect));
}

std::string timestamp_sql(const Value& value, const Dialect& dialect) {
  const std::string text = scalar_text(value, kTimestamp, dialect);
  if (!dialect.has(kTimestampSqlIsACall)) return "TIMESTAMP " + as_string_literal(text);
  return formatted("TIMESTAMP('{}{}')", text, value.integer() % kMicrosPerSecond == 0 ? ".0" : "");
}

std::string nested_sql(List<Value> items, Type type, const Dialect& dialect) {
  std::vector<std::string> arguments;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Field& field = field_of_item(type, i);
    if (type.is_struct()) arguments.push_back(as_string_literal(field.name));
    arguments.push_back(literal_sql(items[i], field.type, dialect));
  }
  return formatted("{}{})", type.is_array() ? "ARRAY(" : (type.is_map() ? "MAP(" : "NAMED_STRUCT("),
                   join(arguments, ", "));
}

}  // namespace

std::string scalar_text(const Value& value, Type type, const Dialect& dialect) {
  using enum TypeKind;
  switch (type.kind()) {
    case Boolean: return value.boolean() ? "true" : "false";
    case Float:
    case Double: return floating_text(value.real(), type);
    case Decimal: return BigDecimal(value.unscaled(), type.scale()).text();
    case Date: return date_text(value.integer(), dialect);
    case Timestamp:
      return timestamp_text(TimeZone::of_session(dialect).local_time(value.integer()), dialect);
    case TimestampNtz: return timestamp_text(LocalTime::of(value.integer()), dialect);
    case Time: return time_text(value.integer());
    case YearMonthInterval:
    case DayTimeInterval: return ansi_interval_text(value.integer(), type);
    case CalendarInterval: return calendar_interval_text(value.interval(), dialect);
    default: return value.has_text() ? std::string(value.text()) : std::to_string(value.integer());
  }
}

std::string literal_text(const Value& value, Type type, const Dialect& dialect) {
  if (value.is_null()) return "null";
  if (type.is_ansi_interval() || (type.is_datetime() && dialect.has(kPlansShowDatetimes))) {
    return scalar_text(value, type, dialect);
  }
  if (type.is_map() && dialect.has(kMapLiteralsShowTheirType)) {
    return formatted("map({})", stored_text(value, type, dialect));
  }
  return stored_text(value, type, dialect);
}

std::string literal_sql(const Value& value, Type type, const Dialect& dialect) {
  using enum TypeKind;
  if (value.is_null())
    return type.is_null() || type.is_nested()
               ? "NULL"
               : formatted("CAST(NULL AS {})", type_sql(type, dialect));
  if (type.is_nested()) {
    return dialect.has(kNestedLiteralsAsCalls) ? nested_sql(value.items(), type, dialect)
                                               : stored_text(value, type, dialect);
  }
  if (type.is_floating()) return floating_sql(value.real(), type, dialect);
  if (type == kTimestamp) return timestamp_sql(value, dialect);
  const std::string text = scalar_text(value, type, dialect);
  switch (type.kind()) {
    case Byte: return text + "Y";
    case Short: return text + "S";
    case Long: return text + "L";
    case Decimal: return text + "BD";
    case String:
      return as_string_literal(text) +
             (type.is_collated() ? " collate " + collation_name(type) : "");
    case Binary: return formatted("X'{}'", hex_text(text));
    case Date: return "DATE " + as_string_literal(text);
    case TimestampNtz: return "TIMESTAMP_NTZ " + as_string_literal(text);
    case Time: return "TIME " + as_string_literal(text);
    case CalendarInterval:
      return dialect.has(behavior::kIntervalStringLiterals) ? "INTERVAL " + as_string_literal(text)
                                                            : text;
    default: return text;
  }
}

std::string hex_text(std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string text;
  for (const unsigned char byte : bytes) text += {kDigits[byte / 16], kDigits[byte % 16]};
  return text;
}

std::optional<std::string> parse_hex(std::string_view digits) {
  std::string bytes;
  while (!digits.empty()) {
    const std::string_view pair = digits.substr(0, digits.size() % 2 == 1 ? 1 : 2);
    unsigned char byte = 0;
    if (std::from_chars(pair.begin(), pair.end(), byte, 16).ptr != pair.end()) return std::nullopt;
    bytes += static_cast<char>(byte);
    digits.remove_prefix(pair.size());
  }
  return bytes;
}

}  // namespace sqlexplain
