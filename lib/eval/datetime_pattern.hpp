#pragma once

#include <optional>

#include "eval/datetimes.hpp"

/// Patterns such as `yyyy-MM-dd`. Spark reads them with Java's `DateTimeFormatter`, or with the
/// legacy `SimpleDateFormat`, as `spark.sql.legacy.timeParserPolicy` says.
namespace sqlexplain::eval {

/// A run of one letter, literal text, or a bracket around an optional part.
struct PatternPart {
  bool is_literal() const { return letter == '\0'; }
  /// Whether it stands for digits.
  bool is_number() const;
  /// 1 where an optional part opens, and -1 where it closes.
  int depth_change() const { return letter == '[' ? 1 : (letter == ']' ? -1 : 0); }

  char letter = '\0';
  std::size_t count = 0;
  std::string text;
};

using DatetimePattern = std::vector<PatternPart>;

enum class PatternUse : std::uint8_t { Format, Parse };

/// Fails if the formatter refuses the pattern.
DatetimePattern read_pattern(std::string_view pattern, bool legacy, PatternUse use);
bool uses_legacy_patterns(const Dialect& dialect);

std::string format_datetime(std::int64_t instant, std::string_view pattern, const TimeZone& zone,
                            const Dialect& dialect);

/// A timestamp of this type as one of the parsers reads it, or nothing if the text does not match.
std::optional<std::int64_t> parse_with(bool legacy, std::string_view text, std::string_view pattern,
                                       Type type, const Dialect& dialect);
/// Chooses the parser by the policy. Under EXCEPTION, fails on a text that only the legacy parser
/// reads.
std::optional<std::int64_t> parse_datetime(std::string_view text, std::string_view pattern,
                                           Type type, const Dialect& dialect);

}  // namespace sqlexplain::eval
