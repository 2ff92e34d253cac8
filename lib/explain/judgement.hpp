#pragma once

#include "explain/session.hpp"

namespace sqlexplain {

enum class Verdict : std::uint8_t {
  // On one release.
  Ok,
  Error,
  // Between two releases.
  Same,
  Changes,
  Breaks,
  MayFail,
  AlreadyBroken,
  // Either way.
  NotAnalyzed,
};

std::string_view verdict_name(Verdict verdict);

/// What `check` says of one statement. Unlike an `Analysis`, it is small enough to keep.
struct Judgement {
  std::shared_ptr<const Excerpt> statement;
  Release release{};
  Verdict verdict = Verdict::Ok;
  /// Why it was not analyzed.
  std::optional<Finding> obstacle;
  std::vector<Finding> findings;
};

/// Why nothing can be said about a statement: it is unsupported, or a definition is missing.
std::optional<Finding> obstacle_of(const Analysis& analysis);

/// The verdict on one release, for a statement that has just been run in the session.
Judgement judge(const Analysis& analysis, const Session& session);

}  // namespace sqlexplain
