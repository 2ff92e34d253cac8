#pragma once

#include "explain/upgrade/sites.hpp"

namespace sqlexplain {

/// Edits that belong together.
using Edits = std::vector<Edit>;

/// One way in which the newer release treats a statement differently.
struct Difference {
  const Concern* concern;
  /// In the statement that the newer release analyzed.
  Span span;
  std::string message;
  /// The rules behind it, a sentence each.
  std::vector<std::string> notes;
  /// Null unless it comes from a hazard.
  const Hazard* hazard = nullptr;
  /// Alternatives to try, best first. They apply to the original text.
  std::vector<Edits> rewrites;
};

/// Compares a statement on the newer release with its analysis on the older one, which accepted
/// it. The gravest differences come first.
class Comparison {
 public:
  explicit Comparison(const Analysis& older);

  /// With `edited`, `after` is the analysis of that text.
  std::vector<Difference> with(const Analysis& after, const EditedText* edited = nullptr) const;

  const Analysis& before;

 private:
  /// Nothing for a command without a query.
  std::optional<SiteMap> sites_;
};

}  // namespace sqlexplain
