#pragma once

#include "rules/findings/kind.hpp"

/// Many small differences that share one code, each for one kind of rare value.
namespace sqlexplain {

struct RareCase {
  /// None for a cast.
  InlineList<std::string_view, 8> functions;
  /// The releases that have it give another result than those that do not.
  Behavior behavior;
  /// What it takes, to follow "the result for".
  std::string_view value;
  /// Whether that can get here. Null means that it always can.
  bool (*may_meet)(const Place&, Detection&) = nullptr;
};

/// Words the detection for the first case that lies between the two releases, if there is one.
bool meets_rare_case(List<RareCase> cases, const Place& place, Detection& found);

template <const auto& Cases>
bool meets_any_of(const Place& place, Detection& found) {
  return meets_rare_case(Cases, place, found);
}

}  // namespace sqlexplain
