#pragma once

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "dialect/settings.hpp"
#include "rules/findings/kind.hpp"

/// What the hazards of datetime patterns share.
namespace sqlexplain {

inline constexpr Remedy kOldParser{&setting::kTimeParserPolicy};

inline constexpr InlineList<std::string_view, 8> kPatternUsers{
    "unix_timestamp", "to_unix_timestamp", "gettimestamp", "to_date",
    "to_timestamp",   "date_format",       "from_unixtime"};

/// A run of one pattern letter, or one character that stands for itself.
struct Piece {
  char symbol;
  std::size_t count;
  bool quoted;

  bool is_letter() const { return !quoted && sqlexplain::is_letter(symbol); }
  bool is_any_of(std::string_view symbols) const { return !quoted && contains(symbols, symbol); }
  std::string text() const { return std::string(count, symbol); }
};

std::vector<Piece> pieces_of(std::string_view pattern);

bool has_policy(const Dialect& dialect, std::string_view policy);
bool uses_new_parser(const Dialect& dialect);

/// Whether the call writes text, instead of parsing it.
bool formats(const Place& place);
/// A date or timestamp argument is not parsed, so its pattern is never read.
bool reads_pattern(const Place& place);

}  // namespace sqlexplain
