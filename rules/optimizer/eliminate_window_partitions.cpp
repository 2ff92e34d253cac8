#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef eliminate_window_partitions(PlanRef plan, RuleContext& context) {
  const auto* window = plan->as<Window>();
  if (window == nullptr || !any_of(window->partition, is_foldable)) return plan;
  Tree& tree = context.tree;
  return transform_expressions_down(
      tree.with(plan, &Window::partition, without_constants(window->partition)), kAny<WindowSpec>,
      [&](ExprRef expr) {
        const auto* spec = expr->as<WindowSpec>();
        return spec == nullptr
                   ? expr
                   : tree.with(expr, &WindowSpec::partition, without_constants(spec->partition));
      });
}

}  // namespace

const Rule kEliminateWindowPartitions{
    .name = "EliminateWindowPartitions",
    .summary = "Drops constants from a window's PARTITION BY.",
    .example = "SELECT max(id) OVER (PARTITION BY 1) FROM range(3)",
    .needs = kAny<Window>,
    .walk = Walk::Down,
    .rewrite = eliminate_window_partitions,
};

}  // namespace sqlexplain::optimizer
