#pragma once

#include <array>

#include "session/analysis.hpp"

namespace sqlexplain {

/// What a sentence calls one of two dialects: "3.2", or "3.2 with ansi.enabled=true" if only their
/// settings differ.
std::string side_name(const Dialect& own, const Dialect& other);

/// What one analysis made of an expression of the source.
struct Typing {
  struct Conversion {
    std::string to;
    std::string_view rule;
  };

  std::string type;
  /// The implicit casts of its value, innermost first.
  std::vector<Conversion> casts;
};

/// An expression that two analyses type or cast differently.
struct TypingDifference {
  Location place;
  /// Its text, or else words such as "column price".
  std::string subject;
  /// `subject` is the text at `place`.
  bool is_written = true;
  std::array<Typing, 2> sides;
};

/// In the order of the text, the statement's own first. Where one of the two rejects the statement,
/// it compares what that one had typed by then.
std::vector<TypingDifference> typing_differences(const Analysis& first, const Analysis& second);

}  // namespace sqlexplain
