#pragma once

#include <cstdint>
#include <string>

namespace sqlexplain {

struct Rewrite;
struct Step;

enum class StepDetail : std::uint8_t { All, Casts, None };

/// Which steps are shown.
struct StepFilter {
  /// Whether the steps need to be kept at all.
  bool shows_any() const { return detail != StepDetail::None || !rule.empty(); }
  bool folds() const { return !is_chosen && rule.empty(); }
  /// Each level of a stack of views repeats the plans of all below it, so unless steps are asked
  /// for, those far down are left out.
  bool is_too_deep(const Step& step) const;
  bool shows(const Step& step) const;
  /// For a rewrite of a step that is shown.
  bool shows(const Step& step, const Rewrite& rewrite) const;

  StepDetail detail = StepDetail::All;
  /// `--steps` was given, so no step is folded into a line.
  bool is_chosen = false;
  /// If set, only this rule or coercion.
  std::string rule;
};

bool adds_casts(const Step& step);

}  // namespace sqlexplain
