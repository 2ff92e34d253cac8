#pragma once

#include <map>

#include "check/verifier.hpp"

namespace sqlexplain {

/// A rewrite of the whole statement that a trial bore out.
struct TriedRewrite {
  Fix fix;
  /// The differences that it is offered for, by their position, each with its own edits.
  std::map<std::size_t, Edits> parts;
};

/// Mends as many differences as it can: first with edits that are safe on both releases, then with
/// those that are safe on the newer one, and then with any. Each rewrite holds the one before it.
/// For a rejected statement they are alternatives instead.
std::vector<TriedRewrite> find_rewrites(const Verifier& verifier, const Analysis& before,
                                        List<Detection> differences,
                                        List<std::string> accepted_codes);

/// The new text of the stretch that the edits and their finding cover.
std::string summary_of(std::string_view sql, const Edits& edits, Span finding);

}  // namespace sqlexplain
