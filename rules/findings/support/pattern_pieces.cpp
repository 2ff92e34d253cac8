#include "rules/findings/support/pattern_pieces.hpp"

namespace sqlexplain {

std::vector<Piece> pieces_of(std::string_view pattern) {
  std::vector<Piece> pieces;
  bool quoted = false;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] == '\'') {
      quoted = !quoted;
    } else if (!quoted && i > 0 && pattern[i - 1] == pattern[i] && pieces.back().is_letter()) {
      ++pieces.back().count;
    } else {
      pieces.push_back({pattern[i], 1, quoted});
    }
  }
  return pieces;
}

bool has_policy(const Dialect& dialect, std::string_view policy) {
  return dialect.value(setting::kTimeParserPolicy) == policy;
}

bool uses_new_parser(const Dialect& dialect) { return !has_policy(dialect, "LEGACY"); }

bool formats(const Place& place) {
  return place.function() == "date_format" || place.function() == "from_unixtime";
}

bool reads_pattern(const Place& place) {
  return place.arguments().size() > 1 && (formats(place) || place.argument(0)->type.is_string());
}

}  // namespace sqlexplain
