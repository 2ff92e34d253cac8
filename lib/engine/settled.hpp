#pragma once

#include "tree/node.hpp"

namespace sqlexplain {

/// A rule's bit in `Plan::settled_rules`. It spares the passes of a fixed-point batch the subtrees
/// that the rule has already left alone.
class SettledBit {
 public:
  /// A bit that is never set.
  SettledBit() = default;
  explicit SettledBit(std::size_t slot)
      : word_(slot / 64 % 2), mask_(slot < 128 ? 1ULL << (slot % 64) : 0) {}

  bool is_set(PlanRef plan) const { return (plan->settled_rules[word_] & mask_) != 0; }

  /// Returns `after`.
  PlanRef note(PlanRef before, PlanRef after) const {
    if (before == after) before->settled_rules[word_] |= mask_;
    return after;
  }

 private:
  std::size_t word_ = 0;
  std::uint64_t mask_ = 0;
};

}  // namespace sqlexplain
