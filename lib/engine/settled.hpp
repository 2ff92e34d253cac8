#pragma once

#include <stdexcept>
#include <utility>

#include "tree/node.hpp"

namespace sqlexplain {

/// A rule's bit in `Plan::settled_rules`. It spares the passes of a fixed-point batch the subtrees
/// that the rule has already left alone.
class SettledBit {
 public:
  /// A bit that is never set.
  SettledBit() = default;
  /// `slot` is the stage's position in its pipeline.
  explicit SettledBit(std::size_t slot) : word_(slot / 64), mask_(1ULL << (slot % 64)) {
    if (slot >= 8 * sizeof(Plan::settled_rules)) throw std::length_error("Widen `settled_rules`");
  }

  /// For a stage of the optimizer, whose rules also look at the subquery that they run in. It holds
  /// during one run of the batch.
  SettledBit(std::size_t stage, std::uint32_t batch_run)
      : mask_(stage < 64 ? 1ULL << stage : 0), batch_run_(batch_run) {}

  bool is_set(PlanRef plan) const {
    if (batch_run_ == 0) return (plan->settled_rules[word_] & mask_) != 0;
    return plan->batch_run == batch_run_ && (plan->settled_stages & mask_) != 0;
  }

  /// Returns `after`.
  PlanRef note(PlanRef before, PlanRef after) const {
    if (before != after) return after;
    if (batch_run_ == 0) {
      before->settled_rules[word_] |= mask_;
    } else {
      if (std::exchange(before->batch_run, batch_run_) != batch_run_) before->settled_stages = 0;
      before->settled_stages |= mask_;
    }
    return after;
  }

 private:
  std::size_t word_ = 0;
  std::uint64_t mask_ = 0;
  std::uint32_t batch_run_ = 0;
};

}  // namespace sqlexplain
