#pragma once

#include <optional>
#include <string>

#include "rules/findings/kind.hpp"

namespace sqlexplain {

/// An `ErrorKind` of the source, as `scripts/cmake/list_errors.cmake` finds it.
struct ListedError {
  std::string_view error_class;
  std::string_view wording;
  /// When it can be raised.
  bool when_parsed = false;
  bool when_analyzed = false;
  bool when_run = false;
};

/// The build makes this.
List<ListedError> listed_errors();

/// What is known of one of Spark's error classes.
struct ErrorClass {
  std::string name;
  bool when_run = false;
  /// Empty if its messages say it all.
  std::string_view meaning;
  /// How sqlexplain words it, with `…` for each fact. That of a subclass opens with its name.
  std::vector<std::string> messages;
  /// The findings that predict it, the most specific first.
  std::vector<const FindingKind*> findings;
};

/// Sorted, with subclasses and without repeats.
std::vector<std::string_view> error_class_names();

/// Takes any case, the brackets of Spark's messages, and a class without its subclass. A subclass
/// that is not known gives its class.
std::optional<ErrorClass> find_error_class(std::string_view name);

}  // namespace sqlexplain
