#include "report/step_filter.hpp"

#include "base/text.hpp"
#include "report/step_sources.hpp"
#include "session/trace.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

std::size_t count_casts_by(std::string_view rule, PlanRef plan) {
  std::size_t count = 0;
  for_each(plan, kAny<Cast>, [&](PlanRef node) {
    for_each_expression(node, kAny<Cast>, [&](ExprRef expr) {
      if (expr->is<Cast>() && expr->get<Cast>().inserted_by.value == rule) ++count;
    });
  });
  return count;
}

}  // namespace

bool adds_casts(const Step& step) {
  return !step.rewrites.empty() ||
         count_casts_by(step.rule, step.after) > count_casts_by(step.rule, step.before);
}

bool StepFilter::is_too_deep(const Step& step) const {
  constexpr int kDeepestInViews = 3;
  constexpr int kTallestPlan = 100;
  return (step.depth > kDeepestInViews || (step.depth > 0 && step.after->depth > kTallestPlan)) &&
         folds() && !view_of(step).empty();
}

bool StepFilter::shows(const Step& step) const {
  if (is_too_deep(step)) return false;
  if (!rule.empty()) {
    return equals_ignoring_case(step.rule, rule) ||
           any_of(step.rewrites, [&](const Rewrite& rewrite) { return shows(step, rewrite); });
  }
  return detail == StepDetail::All || (detail == StepDetail::Casts && adds_casts(step));
}

bool StepFilter::shows(const Step& step, const Rewrite& rewrite) const {
  return rule.empty() || equals_ignoring_case(step.rule, rule) ||
         equals_ignoring_case(rewrite.rule, rule);
}

}  // namespace sqlexplain
