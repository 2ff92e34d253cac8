#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

PlanRef windows_substitution(PlanRef plan, RuleContext& context) {
  const auto* windows = plan->as<WindowDefinitions>();
  if (windows == nullptr) return plan;
  return transform_down(windows->child, kAny<UnresolvedWindow>, [&](PlanRef node) {
    if (windows->of_pipe && node != windows->child) return node;
    return transform_expressions_down(node, kAny<UnresolvedWindow>, [&](ExprRef expr) {
      const auto* use = expr->as<UnresolvedWindow>();
      if (use == nullptr) return expr;
      for (std::size_t i = 0; i < windows->names.size(); ++i) {
        if (windows->names[i] == use->window)
          return context.tree.make(WindowCall{use->function, windows->specs.value[i]});
      }
      raise(error::kUnknownWindow, expr->span, {use->window});
    });
  });
}

}  // namespace

const Rule kWindowsSubstitution{
    .name = "WindowsSubstitution",
    .summary = "Replaces the name of a window by its definition from the WINDOW clause.",
    .example = "SELECT sum(id) OVER w FROM range(3) WINDOW w AS (ORDER BY id)",
    .needs = kAny<WindowDefinitions>,
    .rewrite = windows_substitution,
};

}  // namespace sqlexplain
