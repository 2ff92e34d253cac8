#pragma once

#include "assume/assumptions.hpp"
#include "base/document.hpp"
#include "base/text.hpp"
#include "rules/findings/kind.hpp"

namespace sqlexplain {

enum class Severity : std::uint8_t { Note, Warning, Error };

class Trial;

/// New text for a range of a file.
struct FileEdit {
  Location place;
  std::string text;
};

/// Settings to give, or else a rewrite. Spark accepts the statement with it: only a `Trial` makes
/// one.
class Fix {
 public:
  /// No change of the statement's result was found either.
  bool has_same_result() const { return same_result_; }
  /// A rewrite that keeps the values of what it edits, though other findings may remain.
  bool is_safe() const { return safe_; }
  /// For a trial that rested on an assumption, or on data that another statement changes.
  void doubt() {
    same_result_ = safe_ = false;
    edits.clear();
    if (remains == Impact::Corner) remains.reset();
  }
  /// Claims no more than another trial of the same fix bears out.
  void limit_to(const Trial& other);

  std::vector<KeyValue> settings;
  /// The whole statement after a rewrite.
  std::string sql;
  /// The same as changes to the statement, so that it can be tried again.
  Edits rewrite;
  /// A safe rewrite, as edits that leave the file's variables alone. In order.
  std::vector<FileEdit> edits;
  /// How text output shows a rewrite.
  std::string summary;
  /// Such as "the result is a string".
  std::string outcome;
  /// The older release rejects the rewrite, or may give another result with it.
  bool target_only = false;
  /// The gravest difference that is left, or `Corner` if none matters. Nothing if it is not known.
  std::optional<Impact> remains;

 private:
  friend class Trial;
  Fix(bool same_result, bool safe) : same_result_(same_result), safe_(safe) {}

  bool same_result_;
  bool safe_;
};

/// Something to tell the user about one place.
struct Finding {
  std::string_view code() const { return kind->code; }

  const FindingKind* kind = nullptr;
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
  /// Where `place` is in the statement.
  Span span;
  /// Empty if it holds whatever the missing definitions say.
  std::vector<Assumed> assumes;
};

/// Such as "an int" and "a string".
inline std::string with_article(std::string_view type) {
  return formatted("{} {}", type.find_first_of("aiI") == 0 ? "an" : "a", type);
}

inline std::string_view severity_name(Severity severity) {
  return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

}  // namespace sqlexplain
