#include "report/shown_steps.hpp"

#include "base/text.hpp"
#include "print/plan_text.hpp"
#include "print/printer.hpp"

namespace sqlexplain {
namespace {

/// The plan's text hides what happens inside a function such as `nvl`.
bool has_visible_rewrite(const Step& step) {
  const Dialect& dialect = step.after->tree->dialect;
  return any_of(step.rewrites, [&](const Rewrite& rewrite) {
    return plan_text(rewrite.before, dialect) != plan_text(rewrite.after, dialect);
  });
}

}  // namespace

std::vector<const Step*> for_each_shown_step(const Analysis& analysis, Phase phase,
                                             const StepFilter& filter,
                                             FunctionRef<void(const ShownStep&)> visit) {
  std::vector<const Step*> silent;
  std::size_t shown = 0;
  PlanRef latest = nullptr;
  std::string after;
  for (const Step& step : analysis.steps) {
    if (step.phase != phase || !filter.shows(step)) continue;
    const std::string before = step.before == latest ? std::move(after) : plan_text(step.before);
    latest = step.after;
    after = plan_text(latest);
    if (before != after || has_visible_rewrite(step)) {
      visit({step, ++shown, before, after});
    } else {
      silent.push_back(&step);
    }
  }
  return silent;
}

std::vector<std::string_view> members_of(const Step& step, const StepFilter& filter) {
  std::vector<std::string_view> members;
  for (const Rewrite& rewrite : step.rewrites) {
    if (filter.shows(step, rewrite) && !contains(members, rewrite.rule))
      members.push_back(rewrite.rule);
  }
  return members;
}

std::string silent_steps_text(List<const Step*> steps, bool after_others) {
  std::vector<std::string_view> rules;
  for (const Step* step : steps) {
    if (!contains(rules, step->rule)) rules.push_back(step->rule);
  }
  return formatted("{} left the plan's text as it was: {}",
                   counted(steps.size(), after_others ? "more step" : "step"),
                   join(Names(rules), ", "));
}

}  // namespace sqlexplain
