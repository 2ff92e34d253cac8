#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "explain/input/script.hpp"

namespace sqlexplain {

enum class Severity : std::uint8_t { Note, Warning, Error };

enum class Verified : std::uint8_t {
  /// Spark accepts the statement with the fix.
  Analyzes,
  /// And no change of its result was found.
  SameResult,
};

/// Settings to give, or else another text for the whole statement.
struct Fix {
  std::vector<KeyValue> settings;
  std::string sql;
  /// For a `SameResult` rewrite, the statement as it is to stand in its file, with its variables.
  std::string source;
  Verified verified = Verified::Analyzes;
  /// How text output shows a rewrite, if the whole statement is too much.
  std::string summary;
  /// Such as "the result is a string".
  std::string outcome;
};

/// Something to tell the user about one place.
struct Finding {
  /// Stable, so that it can be looked up and suppressed.
  std::string code;
  Severity severity = Severity::Warning;
  std::string message;
  Location place;
  /// Stands beside the carets.
  std::string label;
  /// Spark's error class, if the finding is that Spark rejects the statement.
  std::string_view error_class;
  /// A sentence each.
  std::vector<std::string> notes;
  std::vector<Fix> fixes;
  /// Where else in the statement the same finding applies.
  std::vector<Location> other_places;
};

inline std::string_view severity_name(Severity severity) {
  return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

inline std::string_view verified_name(Verified verified) {
  return verified == Verified::SameResult ? "same-result" : "analyzes";
}

}  // namespace sqlexplain
