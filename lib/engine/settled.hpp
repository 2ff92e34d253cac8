#pragma once

#include <stdexcept>
#include <utility>

#include "tree/node.hpp"

namespace sqlexplain {

/// A rule's bit in `Plan::settled`. It spares the passes of a fixed-point batch the subtrees that
/// the rule has already left alone.
class SettledBit {
 public:
  /// A bit that is never set.
  SettledBit() = default;
  /// A plan keeps the bits of one `era` at a time, within which each stage has its own `slot`.
  SettledBit(std::size_t slot, std::uint32_t era)
      : word_(slot / 64), mask_(1ULL << (slot % 64)), era_(era) {
    if (slot >= 8 * sizeof(Plan::settled)) throw std::length_error("Widen `Plan::settled`");
  }

  bool is_set(PlanRef plan) const {
    return (plan->settled[word_] & mask_) != 0 && plan->settled_era == era_;
  }

  /// Returns `after`.
  PlanRef note(PlanRef before, PlanRef after) const {
    if (before != after || mask_ == 0) return after;
    if (std::exchange(before->settled_era, era_) != era_) before->settled = {};
    before->settled[word_] |= mask_;
    return after;
  }

 private:
  std::size_t word_ = 0;
  std::uint64_t mask_ = 0;
  std::uint32_t era_ = 0;
};

}  // namespace sqlexplain
