#pragma once

#include "session/analysis.hpp"

namespace sqlexplain {

/// A place in a file, as `--at` names it.
struct Position {
  std::uint32_t line = 0;
  /// Zero for all of the line.
  std::uint32_t column = 0;
};

/// One shape in which a plan holds an expression of the source.
struct Form {
  std::string text;
  /// Empty until it has one.
  std::string type;
  /// Such as "Filter above Join".
  std::string host;
};

/// What one step did to an expression.
struct Event {
  /// Such as "resolved", "cast", "pushed" and "planned".
  std::string_view what;
  /// Empty for the parser.
  std::string rule;
  /// The index of the step in its analysis.
  std::optional<std::size_t> step;
  /// Empty once it is removed. A step of the planner has only those that it added.
  std::vector<Form> forms;
  /// It can no longer be told apart, so the forms are those of the expression around it.
  bool is_merged = false;
};

/// What became of one expression of the source.
struct History {
  Location place;
  std::vector<Event> events;
};

bool has_line(const Location& place, std::uint32_t line);

/// Whether `histories_at` would give any.
bool has_expression_at(Position position, const Analysis& analysis);

/// For a column, that of the smallest expression around it. For a line, one for each of the largest
/// expressions in it. The analysis must have kept its steps.
std::vector<History> histories_at(Position position, const Analysis& analysis);

}  // namespace sqlexplain
