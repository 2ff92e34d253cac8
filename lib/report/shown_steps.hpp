#pragma once

#include "base/function_ref.hpp"
#include "report/step_filter.hpp"
#include "session/analysis.hpp"

namespace sqlexplain {

/// A step that changes what a reader can see.
struct ShownStep {
  const Step& step;
  /// From 1 in each phase.
  std::size_t number;
  /// The plan's text. It lasts for the call only.
  std::string_view before;
  std::string_view after;
};

/// Visits those of one phase that the filter lets through, and returns the ones that it let through
/// but that left the text as it was.
std::vector<const Step*> for_each_shown_step(const Analysis& analysis, Phase phase,
                                             const StepFilter& filter,
                                             FunctionRef<void(const ShownStep&)> visit);

/// The members of a combined rule that fired.
std::vector<std::string_view> members_of(const Step& step, const StepFilter& filter);

/// Such as "4 more steps left the plan's text as it was: ResolveTimeZone".
std::string silent_steps_text(List<const Step*> steps, bool after_others);

}  // namespace sqlexplain
